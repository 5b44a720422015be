import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { parseDocument, DomUtils } from 'htmlparser2';
import { describe, expect, test, vi } from 'vitest';
import { enums } from '../../generated/enums';
import { accounts } from '../../src/server/modules/accounts/tables';
import { eraseClosedAccounts } from '../../src/server/privacy/personal-data';
import { eraseOldCases } from '../../src/server/modules/website/cases/cases';
import { removeUnusedPictures } from '../../src/server/modules/website/pictures';
import { safeHtml } from '../../src/server/modules/website/rich-text';
import { cases, contents, sitePictures } from '../../src/server/modules/website/tables';
import { rateLimits } from '../../src/server/http/tables';
import { foundInDatabase, newPhone, pictureOf, simulate } from '../support/accounts';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields } from '../support/replies';

const platform = await startPlatform({ YINZHENG_PUBLIC_URL: 'https://example.com/evidence' });
const { operator, visitor, db } = platform;
await platform.addPlatform({ id: 'other' });
const otherOperator = await platform.addAccount({ role: 'operator', platformId: 'other' });

const publish = (kind, more) =>
  operator.call('createContent', { kind, titleEn: 'A title', isPublished: true, ...more });
const titles = async (operation, input) =>
  (await visitor.call(operation, input)).list.map(({ title }) => title.en);
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const wordsOf = ({ titleZh, titleEn, summaryZh, summaryEn, bodyZh, bodyEn }) => ({
  titleZh,
  titleEn,
  summaryZh,
  summaryEn,
  bodyZh,
  bodyEn,
});

describe('starter content', () => {
  test('is installed once, however many visitors come at once, with news 1 to 5 and no lawyer', async () => {
    const lists = await atOnce(5, () => visitor.call('listNews', {}));
    for (const { list } of lists) expect(list.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5]);
    expect((await visitor.call('listLawyers', {})).total).toBe(0);
  });

  test('is in both languages, and fits the forms that edit it', async () => {
    for (const kind of enums.ContentKind) {
      for (const row of (await operator.call('listContent', { kind, pageSize: 100 })).list) {
        expect(row.titleZh, row.titleEn).toMatch(/\p{Script=Han}/u);
        expect(row.titleEn).toMatch(/[a-z]/);
        const { html } = await operator.call('previewContent', wordsOf(row));
        expect(html.zh + html.en, row.titleEn).not.toContain('**');
      }
    }
  });

  test.each([
    '公证',
    '鉴定',
    '盖章',
    '购买公证',
    '发票',
    '退款',
    '短视频',
    '执法记录',
    '录音',
    '摘要',
    'remote browser',
    'Ｓｈｏｐ',
  ])('has help on %s', async (q) => {
    expect((await visitor.call('listHelp', { q })).total).toBeGreaterThan(0);
  });

  test('is searched by words or a whole question, titles first, and wildcards are text', async () => {
    expect((await titles('listHelp', { q: 'invoice' }))[0]).toMatch(/invoice/i);
    for (const [q, first] of [
      ['怎么开发票', /invoice/i],
      ['如何退款？', /refund/i],
      ['How do I get a refund?', /refund/i],
    ])
      expect((await titles('listHelp', { q }))[0], q).toMatch(first);
    expect(await titles('listHelp', { q: 'invoice zebra quagga' })).toEqual([]);
    expect(await titles('listNews', { q: '%_%' })).toEqual([]);
  });

  test('is renewed by a later start, unless the operator has reworded or deleted it', async () => {
    const first = await startPlatform();
    const [edited, deleted, drafted] = (await first.operator.call('listContent', { kind: 'news' })).list;
    await first.operator.call('updateContent', { id: edited.id, titleEn: 'Mine', isPublished: true });
    await first.operator.call('deleteContent', { id: deleted.id });
    await first.operator.call('updateContent', { id: drafted.id, ...wordsOf(drafted) });
    await first.db
      .update(contents)
      .set({ titleEn: 'Of an older release' })
      .where(eq(contents.id, drafted.id));
    await first.stop();
    const later = await startPlatform(first.settings);
    const { list } = await later.operator.call('listContent', { kind: 'news' });
    expect(list.map(({ number }) => number)).toEqual([1, 3, 4, 5]);
    expect(list.slice(0, 2)).toMatchObject([
      { titleEn: 'Mine' },
      { titleEn: drafted.titleEn, state: 'draft' },
    ]);
  });
});

describe('content', () => {
  test('shows only while it is published and within its dates', async () => {
    const made = {
      live: await publish('news', {
        titleEn: 'dated live',
        publishFrom: inHours(-1),
        publishUntil: inHours(1),
      }),
      draft: await publish('news', { titleEn: 'dated draft', isPublished: false }),
      scheduled: await publish('news', { titleEn: 'dated scheduled', publishFrom: inHours(1) }),
      ended: await publish('news', { titleEn: 'dated ended', publishUntil: inHours(-1) }),
    };
    const sitemap = (await visitor.call('getSitemap')).toString();
    for (const [state, { id, number, state: shown }] of Object.entries(made)) {
      expect(shown).toBe(state);
      expect(
        (await operator.call('listContent', { kind: 'news', q: `dated ${state}`, state })).list.map(
          (row) => row.id,
        ),
      ).toEqual([id]);
      expect((await visitor.send('getNews', { id: number })).status).toBe(state === 'live' ? 200 : 404);
      expect(sitemap.includes(`/website-show/news/${number}<`)).toBe(state === 'live');
    }
    expect(await visitor.call('getNews', { id: made.live.number })).toMatchObject({
      title: { zh: 'dated live', en: 'dated live' },
      publishedAt: made.live.publishFrom,
    });
  });

  test.each([
    ['news', { titleEn: ' \u200b' }, 'titleZh'],
    ['banner', {}, 'place'],
    ['help', {}, 'topic'],
    ['news', { publishFrom: inHours(2), publishUntil: inHours(1) }, 'publishUntil'],
    ['product', { link: 'javascript:alert(1)' }, 'link'],
    ['product', { link: '//example.org' }, 'link'],
    ['product', { link: '/\\example.org' }, 'link'],
    ['news', { picture: 'https://example.org/a.png' }, 'picture'],
  ])('a %s with %j is refused at %s', async (kind, input, field) => {
    expect(
      await faultyFields(operator.send('createContent', { kind, titleEn: 'A title', ...input })),
    ).toEqual([field]);
  });

  test('is ordered within its place, and a number is never used again', async () => {
    const [a, b] = [
      await publish('banner', { titleEn: 'a', place: 'services' }),
      await publish('banner', { titleEn: 'b', place: 'services' }),
    ];
    await publish('banner', { titleEn: 'elsewhere', place: 'lawyers' });
    const c = await publish('banner', { titleEn: 'c', place: 'services' });
    async function after({ id }, direction) {
      await operator.call('moveContent', { id, direction });
      return (await titles('listBanners', { position: 'services' })).join('');
    }
    const refusalOf = ({ id }, direction) => codeOf(operator.send('moveContent', { id, direction }));
    expect([await refusalOf(c, 'up'), await refusalOf(a, 'down')]).toEqual(['409 409902', '409 409903']);
    expect([await after(c, 'down'), await after(a, 'first'), await after(c, 'up')]).toEqual([
      'bca',
      'abc',
      'acb',
    ]);
    await operator.call('deleteContent', { id: c.id });
    const added = await atOnce(4, () => publish('banner', { place: 'workbench' }));
    expect(added.map(({ number }) => number - c.number).sort()).toEqual([1, 2, 3, 4]);
    expect(b.number).toBe(a.number + 1);
  });

  test('belongs to one platform', async () => {
    const { id, number } = await publish('announcement', { titleEn: 'Only here', bodyEn: '*Soon*' });
    expect((await visitor.call('listAnnouncements', {})).list).toMatchObject([
      { id: number, html: { en: '<p><em>Soon</em></p>' } },
    ]);
    expect(await titles('listAnnouncements', { notaryId: 'other' })).toEqual([]);
    for (const operation of ['getContent', 'deleteContent'])
      expect((await otherOperator.send(operation, { id })).status).toBe(404);
  });

  test('a picture stays while something uses it', async () => {
    const [cover, inline, unused] = await atOnce(
      3,
      async () => (await operator.call('uploadSitePicture', { content: await pictureOf() })).picture,
    );
    const { number } = await publish('news', { picture: cover, bodyEn: `![A chart](${inline})` });
    expect((await visitor.call('getNews', { id: number })).html.en).toContain(
      `<img src="${inline}" alt="A chart"`,
    );
    expect(
      await faultyFields(otherOperator.send('createContent', { kind: 'news', titleEn: 'x', picture: cover })),
    ).toEqual(['picture']);
    await db.update(sitePictures).set({ createdAt: new Date(0) });
    await removeUnusedPictures(db);
    const statuses = await Promise.all(
      [cover, inline, unused].map(async (path) => (await fetch(platform.url + path)).status),
    );
    expect(statuses).toEqual([200, 200, 404]);
  });

  test('a pop-up stays hidden for the account that hid it, and for no other', async () => {
    const [older, newer] = [
      await publish('popUp', { place: 'workbench' }),
      await publish('popUp', { place: 'workbench' }),
    ];
    const [one, another] = [await platform.addAccount(), await platform.addAccount()];
    const due = async (client, more) =>
      (await client.call('getPopUp', { id: 'workbench', ...more })).popUp?.id;
    await one.call('hidePopUp', { id: newer.number });
    await one.call('hidePopUp', { id: newer.number });
    expect([await due(one), await due(another), await due(platform.withToken('yzl_ended'))]).toEqual([
      older.number,
      newer.number,
      newer.number,
    ]);
    expect(await due(visitor, { hidden: `${older.number},${newer.number}` })).toBeUndefined();
    expect(await due(one, { id: 'home' })).toBeUndefined();
  });
});

describe('rich text', () => {
  const render = async (bodyEn) => (await safeHtml(platform.services.config, { bodyEn })).en;

  test.each([
    ['# Title', '<h2>Title</h2>'],
    ['**注意：**请保存。', '<p><strong>注意：</strong>请保存。</p>'],
    ['[a](/login)', '<p><a href="/evidence/login">a</a></p>'],
    [
      '[a](https://example.org/)',
      '<p><a href="https://example.org/" target="_blank" rel="noopener noreferrer">a</a></p>',
    ],
    ['<p onclick="x()" style="color:red">a<script>x()</script></p>', '<p>a</p>'],
    ['<a href="java&#9;script:x()">a</a>', '<p><a>a</a></p>'],
    ['![](https://example.org/pixel.png)', '<p></p>'],
    ['1 < 2 & `<b>`', '<p>1 &lt; 2 &amp; <code>&lt;b&gt;</code></p>'],
  ])('%s', async (typed, html) => expect(await render(typed)).toBe(html));

  test('no mix of markup leaves anything that runs or loads', async () => {
    const pieces = [
      '<script>',
      '</script>',
      '<img src=x onerror=a()>',
      '<svg onload=a()>',
      '<a href="javascript:a()">',
      '[a](data:text/html,a)',
      '<iframe src=//example.org>',
      '<style>',
      '<textarea>',
      '</textarea>',
      '<math><mtext>',
      '<noscript>',
      '<!--',
      '-->',
      '"',
      '>',
      '<',
      '`',
      '\n\n',
      '<table>',
      '<form>',
      'text',
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), async (parts) => {
        for (const { name, attribs } of DomUtils.findAll(
          () => true,
          parseDocument(await render(parts.join(''))).children,
        )) {
          expect(['p', 'br', 'a', 'code', 'pre', 'table', 'blockquote']).toContain(name);
          expect(attribs).toEqual({});
        }
      }),
      { seed: 9, numRuns: 300 },
    );
  });
});

test('the figures are counted from the platform’s own records', async () => {
  const figures = (notaryId) => visitor.call('getSiteFigures', { notaryId });
  const [here, there] = [await figures('default'), await figures('other')];
  await (await platform.addAccount()).attest('12345');
  const now = await figures('default');
  expect(now).toMatchObject({ records: here.records + 1, captures: 0, bytes: here.bytes + 5 });
  expect(now.logSize).toBeGreaterThan(here.logSize);
  expect((await figures('other')).records).toBe(there.records);
});

describe('search engines', () => {
  async function page(path, headers) {
    const reply = await fetch(`${platform.url}/evidence${path}`, { headers });
    const html = await reply.text();
    expect(html.includes('<meta name="robots" content="noindex"')).toBe(
      reply.headers.get('x-robots-tag') === 'noindex',
    );
    return { html, isIndexed: !reply.headers.has('x-robots-tag') };
  }

  test('every page of the sitemap has a title, a description and its own address', async () => {
    const links = [...(await visitor.call('getSitemap')).toString().matchAll(/<loc>(.*?)<\/loc>/g)].map(
      ([, link]) => link,
    );
    expect(links).toContain('https://example.com/evidence/website-show/news/5');
    for (const link of links) {
      const { html, isIndexed } = await page(link.replace('https://example.com/evidence', ''));
      expect(isIndexed, link).toBe(true);
      expect(html).toMatch(/<title>.+ · 印证 Yinzheng<\/title><meta name="description"/);
      expect(html).toContain(`<link rel="canonical" href="${link}"`);
    }
    expect((await visitor.call('getRobots')).toString()).toContain(
      'Sitemap: https://example.com/evidence/sitemap.xml',
    );
  });

  test.each([
    '/browse',
    '/admin',
    '/login',
    '/attestation-share/a',
    '/website-show/case/a',
    '/website-show/query?no=YZ',
    '/website-show/news/999',
    '/website-show/lawyer/x',
    '/%00',
    '//',
  ])('%s is not indexed', async (path) => {
    expect((await page(path)).isIndexed).toBe(false);
  });

  test('a title stays text, in the language asked for', async () => {
    const { number } = await publish('news', {
      titleZh: '中文',
      titleEn: '</title><script>$&',
      summaryEn: '"><b>',
    });
    expect((await page(`/website-show/news/${number}`, { 'accept-language': 'en' })).html).toContain(
      '<title>&lt;/title&gt;&lt;script&gt;$&amp; · 印证 Yinzheng</title><meta name="description" content="&quot;&gt;&lt;b&gt;" />',
    );
    expect((await page(`/website-show/news/${number}`)).html).toContain('<title>中文 ·');
  });

  test('the operator can keep them all out', async () => {
    await otherOperator.call('setDictionaryEntry', { key: 'searchEngines', value: 'false' });
    expect((await page('/?notaryId=other')).isIndexed).toBe(false);
    expect((await visitor.call('getRobots', { notaryId: 'other' })).toString()).toBe(
      'User-agent: *\nDisallow: /\n',
    );
    expect((await visitor.call('getSitemap', { notaryId: 'other' })).toString()).not.toContain('<loc>');
  });
});

describe('lawyers and cases', async () => {
  const add = (name, city, fids, more) =>
    operator.call('createLawyerEntry', { name, firm: '示例所', city, fids, isPublished: true, ...more });
  const names = async (input) =>
    (await visitor.call('listLawyers', input)).list.map(({ name }) => name).join('');
  const aCase = (more) => ({
    name: '提交人',
    phone: newPhone(),
    description: '私密案情',
    agreed: true,
    ...more,
  });
  const forgetLimits = () => db.delete(rateLimits);
  const lawyers = {};

  test('the directory is filtered by field and city, in the order set, without drafts', async () => {
    lawyers.a = await add('甲', '杭州', [1, 2], { bodyZh: '**简介**' });
    lawyers.b = await add('乙', '北京', [2]);
    lawyers.c = await add('丙', ' 杭州 ', [3]);
    lawyers.draft = await add('丁', '上海', [2], { isPublished: false });
    await operator.call('moveLawyerEntry', { id: lawyers.c.id, direction: 'up' });
    expect([
      await names({}),
      await names({ fid: 2 }),
      await names({ city: '杭州' }),
      await names({ fid: 2, city: '杭州' }),
      await names({ notaryId: 'other' }),
    ]).toEqual(['甲丙乙', '甲乙', '甲丙', '甲', '']);
    expect((await visitor.call('listLawyerCities')).list).toEqual([{ name: '杭州' }, { name: '北京' }]);
    expect(await visitor.call('getLawyer', { id: lawyers.a.id, fid: 2 })).toMatchObject({
      lawyer: { fields: [{ name: { en: 'Copyright' } }, { fid: 2 }] },
      html: { en: '<p><strong>简介</strong></p>' },
      colleagues: [{ name: '乙' }],
    });
    expect((await visitor.send('getLawyer', { id: lawyers.draft.id, fid: 0 })).status).toBe(404);
    const [field] = (await operator.call('listContent', { kind: 'field' })).list;
    expect(await codeOf(operator.send('deleteContent', { id: field.id }))).toBe('409 409901');
    expect(
      await faultyFields(
        operator.send('createLawyerEntry', { name: '戊', firm: '所', city: '市', fids: [99] }),
      ),
    ).toEqual(['fids']);
  });

  test('a withdrawn case leaves no copy in the record of repeated requests', async () => {
    const holder = await platform.addAccount();
    const input = aCase();
    const { token } = await holder.call('sendCase', input, {
      headers: { 'Idempotency-Key': crypto.randomUUID() },
    });
    await holder.call('withdrawCase', { token });
    expect(await foundInDatabase(platform, input.phone)).toEqual([]);
  });

  test('a case reaches the queue with its shares, and its answer reaches the link, the account and the mailbox', async () => {
    const { inbox } = await simulate(platform, /^smtp/);
    const holder = await platform.addAccount();
    const share = await holder.call('createShare', {
      id: (await holder.attest('proof')).id,
      validDays: 1,
      needsCode: true,
    });
    const input = aCase({ email: 'sender@example.com', fid: 2, lawyerId: lawyers.a.id });
    expect(await faultyFields(holder.send('sendCase', { ...input, shareLinks: [share.link.url] }))).toEqual([
      'shareLinks.0',
    ]);
    const { token, link } = await holder.call('sendCase', {
      ...input,
      shareLinks: [`链接：${share.link.url} 提取码：${share.extractionCode}。`],
    });
    expect(await foundInDatabase(platform, share.link.url.split('/').pop(), token)).toEqual([]);
    expect((await operator.call('getOverview')).waitingCases).toBe(1);
    const [{ id }] = (await operator.call('listCases', { status: 'waiting' })).list;
    expect((await otherOperator.send('getCase', { id })).status).toBe(404);
    expect(await operator.call('getCase', { id })).toMatchObject({
      lawyerName: '甲',
      field: { en: 'Trade marks' },
      shares: [{ link: share.link, extractionCode: share.extractionCode }],
    });

    await operator.call('answerCase', { id, answer: '请来电。' });
    const sent = await visitor.call('viewCase', { token });
    expect(sent).toMatchObject({ status: 'answered', answer: '请来电。', shareCount: 1 });
    expect(JSON.stringify(sent)).not.toContain(input.phone);
    expect((await holder.call('listMessages', { kind: 'review' })).list).toMatchObject([
      { path: `/website-show/case/${token}` },
    ]);
    await vi.waitFor(
      () =>
        expect(inbox.at(-1)).toMatchObject({
          to: 'sender@example.com',
          text: expect.stringContaining(link.url),
        }),
      30_000,
    );

    await holder.call('revokeShare', { id: share.id });
    expect((await operator.call('getCase', { id })).shares[0].link).toBeUndefined();
    await db.update(accounts).set({ eraseAt: new Date() }).where(eq(accounts.id, holder.account.id));
    await eraseClosedAccounts(db);
    expect((await visitor.send('viewCase', { token })).status).toBe(404);
  });

  test('a case is refused at the field that is wrong', async () => {
    await forgetLimits();
    const stranger = await platform.addAccount({ platformId: 'other' });
    const foreign = await stranger.call('createShare', { id: (await stranger.attest('x')).id, validDays: 1 });
    for (const [more, field] of [
      [{ agreed: false }, 'agreed'],
      [{ phone: '123' }, 'phone'],
      [{ description: ' ' }, 'description'],
      [{ fid: 99 }, 'fid'],
      [{ lawyerId: lawyers.draft.id }, 'lawyerId'],
      [{ shareLinks: ['https://example.org/'] }, 'shareLinks.0'],
      [{ shareLinks: [foreign.link.url] }, 'shareLinks.0'],
    ])
      expect(await faultyFields(visitor.send('sendCase', aCase(more)))).toEqual([field]);
  });

  test('a phone may send five a day, even at once', async () => {
    await forgetLimits();
    const input = aCase();
    const codes = await atOnce(8, () => codeOf(visitor.send('sendCase', input)));
    expect(codes.sort()).toEqual([...Array(5).fill('200 000000'), ...Array(3).fill('429 429001')]);
  });

  test('only its own token opens or withdraws a case, and an old one is erased', async () => {
    await forgetLimits();
    const [first, second] = await atOnce(2, async () => (await visitor.call('sendCase', aCase())).token);
    for (const token of [first.slice(0, 32) + second.slice(32), first.slice(0, 32), 'x'])
      expect((await visitor.send('withdrawCase', { token })).status).toBe(404);
    await visitor.call('withdrawCase', { token: first });
    await eraseOldCases(db);
    expect([
      (await visitor.send('viewCase', { token: first })).status,
      (await visitor.send('viewCase', { token: second })).status,
    ]).toEqual([404, 200]);
    await db.update(cases).set({ eraseAt: new Date(0) });
    await eraseOldCases(db);
    expect(await foundInDatabase(platform, '私密案情')).toEqual([]);
  });
});
