// Crawling for copies, and what all monitors share: findings, money and the schedule.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { eq } from 'drizzle-orm';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { monthsAfter } from '../../src/server/modules/monitoring/monitors/settings';
import { findings, monitors } from '../../src/server/modules/monitoring/tables';
import { hostPacing, isSlowed } from '../../src/server/modules/pacing';
import { PASSWORD, pictureOf, simulate } from '../support/accounts';
import { usesPostgres } from '../support/database';
import { balanceOf, openShop } from '../support/money';
import {
  afterRun,
  ARTICLE,
  COPY,
  findingsOf,
  messageWith,
  PARAGRAPHS,
  paragraphs,
  runNow,
  scene,
  startChangingSite,
  stolen,
} from '../support/monitoring';
import { unpack } from '../support/package';
import { queueDueWork } from '../support/jobs';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields } from '../support/replies';
import { scratchFolder } from '../support/scratch';
import { gbk } from '../support/site-files';
import { page, redirect, send } from '../support/site';

const [site, unlisted, receiver] = [
  await startChangingSite(),
  await startChangingSite(),
  await startChangingSite(),
];
const SETTINGS = { YINZHENG_ALLOW_HOSTS: `${site.host},${receiver.host}`, YINZHENG_MONITOR_GAP_MS: '0' };
const platform = await startPlatform(SETTINGS);
const { routes, asked } = site;
const holder = await platform.addAccount();
const SCHEDULE = { name: '游记', months: 1, interval: 'daily' };
const articleAt = (path, more) => ({ ...SCHEDULE, text: ARTICLE, sources: [site.url + path], ...more });
const watch = async (path, more, client = holder) =>
  afterRun(client, await client.call('createArticleMonitor', articleAt(path, more)));
const linking = (...paths) => page(paths.map((path) => `<a href="${path}">链接</a>`).join(''));
const copy = (mark = '') => page(paragraphs([...COPY, '正文完']), { title: `转载${mark}` });
const pathsOf = (list) => list.map(({ url }) => url.replace(site.url, '')).sort();

beforeEach(() => {
  for (const path of Object.keys(routes)) delete routes[path];
  asked.length = 0;
});

test('what cannot be watched is refused at its field', async () => {
  const article = (more) => faultyFields(holder.send('createArticleMonitor', articleAt('/', more)));
  expect(await article({ text: '太短了' })).toEqual(['text']);
  expect(await article({ url: site.url })).toEqual(['text', 'url', 'attestationId']);
  expect(await article({ sources: [] })).toEqual(['sources']);
  expect(await article({ sources: ['file:///etc/hosts'] })).toEqual(['sources']);
  expect(await article({ pageBudget: 1001 })).toEqual(['pageBudget']);
  expect(await article({ text: undefined, attestationId: (await holder.attest(gbk(ARTICLE))).id })).toEqual([
    'attestationId',
  ]);
  expect(await article({ usesSearch: true })).toEqual(['usesSearch']);
  expect(
    await article({ text: undefined, attestationId: (await holder.attest(await scene(1), 'a.png')).id }),
  ).toEqual(['attestationId']);
  const { id: pictureId } = await holder.call('uploadPicture', { content: await pictureOf() });
  expect(
    await faultyFields(holder.send('createPictureMonitor', { ...SCHEDULE, pictureId, sources: [site.url] })),
  ).toEqual(['pictureId']);
  expect((await holder.call('listMonitors')).total).toBe(0);
});

describe('a crawl', () => {
  test('obeys robots.txt, stays on its site, asks conditionally, and reports a copy once', async () => {
    const tagged = (handler) => (request, response) =>
      request.headers['if-none-match'] === '"1"'
        ? response.writeHead(304).end()
        : handler(request, response.setHeader('ETag', '"1"'));
    Object.assign(routes, {
      '/robots.txt': send(
        'text/plain',
        'User-agent: YinzhengMonitor\nDisallow: /private\n\nUser-agent: *\nDisallow: /',
      ),
      '/': tagged(
        linking(
          '/copy',
          '/copy?utm_source=x',
          '/print',
          '/private/copy',
          '/to-private',
          '/mine/original',
          '/other',
          `${unlisted.url}/copy`,
        ),
      ),
      ...{
        '/copy': copy(),
        '/print': page(paragraphs([...COPY, '打印版']), { title: '转载' }),
        '/private/copy': copy('private'),
        '/to-private': redirect('/private/copy'),
      },
      ...{ '/mine/original': page(paragraphs(PARAGRAPHS)), '/other': tagged(page('<p>别的文章</p>')) },
    });
    const monitor = await watch('/', { ownSites: [`${site.url}/mine`] });
    expect(monitor.run).toMatchObject({
      result: 'found',
      findingCount: 1,
      coverage: { pages: 6, forbidden: 2, waiting: 0 },
    });
    const [found] = await findingsOf(holder, monitor);
    expect(found).toMatchObject({
      kind: 'copy',
      url: `${site.url}/copy`,
      title: '转载',
      copiedPercent: 48,
      passageCount: 2,
    });
    expect([pathsOf(asked).filter((path) => path.startsWith('/private')), unlisted.asked]).toEqual([[], []]);
    expect(await messageWith(holder, 'likely copies')).toContain('Not preserved: 1.');

    await holder.call('dismissFinding', { id: found.id });
    routes['/other'] = page(paragraphs(PARAGRAPHS));
    expect((await runNow(holder, monitor)).run).toMatchObject({
      findingCount: 1,
      coverage: { unchanged: 1 },
    });
    expect(pathsOf(await findingsOf(holder, monitor))).toEqual(['/other']);
    expect(pathsOf(await findingsOf(holder, monitor, { isDismissed: true }))).toEqual(['/copy']);
  });

  test('reads sitemaps and feeds, and goes on next time where the budget ended', async () => {
    const xml = (text) => send('application/xml', text);
    Object.assign(routes, {
      '/robots.txt': send('text/plain', `Sitemap: ${site.url}/index.xml`),
      '/': linking(),
      '/index.xml': xml(`<sitemapindex><sitemap><loc>${site.url}/map.xml.gz</loc></sitemap></sitemapindex>`),
      '/map.xml.gz': send(
        'application/gzip',
        gzipSync(
          `<urlset>${[1, 2, 3].map((n) => `<url><loc>${site.url}/post?n=${n}</loc></url>`).join('')}</urlset>`,
        ),
      ),
      '/feed': xml(`<rss><channel><item><link>${site.url}/post?n=4</link></item></channel></rss>`),
      '/post': (request, response) => copy(request.url)(request, response),
    });
    const monitor = await watch('/', { sources: [site.url, `${site.url}/feed`], pageBudget: 2 });
    expect(monitor.run).toMatchObject({ findingCount: 2, coverage: { pages: 6, waiting: 2 } });
    await runNow(holder, monitor);
    expect((await runNow(holder, monitor)).findingCount).toBe(4);
  });

  test('is not trapped by calendars, an endless page, a bomb or a loop', async () => {
    const next = (request) => Number(request.url.split('=')[1]) * 3;
    Object.assign(routes, {
      '/': linking('/months?m=1', '/days?d=1', '/endless', '/bomb', '/loop', '/deep/1'),
      '/months': (request, response) => linking(`/months?m=${next(request)}`)(request, response),
      '/days': (request, response) =>
        linking(...[0, 1, 2].map((n) => `/days?d=${next(request) + n}`))(request, response),
      '/endless'(_request, response) {
        const pour = () => response.destroyed || response.write('<p>很长</p>'.repeat(5000), pour);
        pour();
      },
      '/bomb': send('text/html', gzipSync(Buffer.alloc(30_000_000, ' ')), 200, {
        'Content-Encoding': 'gzip',
      }),
      ...{
        '/loop': redirect('/loop'),
        '/deep/1': linking('/deep/2'),
        '/deep/2': linking('/deep/3'),
        '/deep/3': copy(),
      },
    });
    const { run } = await watch('/', { pageBudget: 40 });
    expect(run).toMatchObject({ findingCount: 1, coverage: { pages: 40, cut: 2, unreadable: 1 } });
    expect(pathsOf(asked).filter((path) => path.startsWith('/months'))).toHaveLength(8);
  });

  test('keeps its distance at each host across monitors, and leaves one that says 429', async () => {
    Object.assign(routes, {
      '/robots.txt': send('text/plain', 'User-agent: *\nCrawl-delay: 0.3'),
      '/': linking('/a', '/b', '/c'),
      '/a': linking(),
      '/b': send('text/plain', '', 429),
    });
    const start = Date.now();
    const [{ run }] = await atOnce(2, () => watch('/'));
    const times = asked.filter(({ url }) => url !== '/robots.txt').map(({ at }) => at);
    expect([times.length, times.at(-1) - start > 4 * 300]).toEqual([6, true]);
    expect(run.coverage).toMatchObject({
      pages: 2,
      waiting: 1,
      notes: [{ en: expect.stringContaining('HTTP 429') }],
    });
    // Batches go by the same row.
    expect(await platform.db.delete(hostPacing).where(isSlowed).returning()).toMatchObject([
      { host: site.host },
    ]);
  });

  test('that reads nothing has failed, which is reported once it repeats', async () => {
    const user = await platform.addAccount();
    const { id } = await user.call('createWebhook', {
      url: `${receiver.url}/hook`,
      events: ['monitor.failing'],
    });
    const monitor = await watch('/', { sources: [unlisted.url] }, user);
    expect([monitor.run.result, monitor.run.problem.en, unlisted.asked]).toEqual([
      'failed',
      expect.stringContaining('YINZHENG_ALLOW_HOSTS'),
      [],
    ]);
    const counts = [];
    for (let run = 0; run < 3; run++)
      counts.push([(await runNow(user, monitor)).failures, (await user.call('listMessages')).total]);
    expect([counts, (await user.call('listDeliveries', { id })).total]).toEqual([
      [
        [2, 0],
        [3, 1],
        [4, 1],
      ],
      1,
    ]);

    routes['/'] = send('text/html', '');
    expect((await watch('/')).run.result).toBe('failed');
    asked.length = 0;
    routes['/robots.txt'] = send('text/plain', '', 500);
    expect((await watch('/')).run.problem.en).toContain('robots.txt could not be read');
    expect(pathsOf(asked)).toEqual(['/robots.txt']);
  });

  test('finds a picture from evidence, past broken ones, and asks the search engine', async () => {
    const picture = await scene(1);
    Object.assign(routes, {
      '/': page(
        ['/other.png', '/broken.png', '/absent.png', '/stolen.jpg']
          .map((path) => `<img src="${path}">`)
          .join(''),
      ),
      ...{
        '/other.png': send('image/png', await scene(2)),
        '/broken.png': send('image/png', picture.subarray(0, 9000)),
      },
      ...{
        '/stolen.jpg': send('image/jpeg', await stolen(picture)),
        '/far.png': send('image/png', picture),
        '/far': copy(),
      },
    });
    const engine = await simulate(platform, /^search/);
    engine.indexed.push(
      { url: `${site.url}/far` },
      { url: `${site.url}/gallery`, img_src: `${site.url}/far.png` },
    );
    const { id: attestationId, no } = await holder.attest(picture, '原图.png');
    expect((await holder.call('listWatchableEvidence', { type: 'picture' })).list[0].id).toBe(attestationId);
    const monitor = await afterRun(
      holder,
      await holder.call('createPictureMonitor', {
        ...SCHEDULE,
        attestationId,
        sources: [site.url],
        usesSearch: true,
        keywords: '!ddg 风景',
      }),
    );
    expect(monitor.attestationNo).toBe(no);
    expect(monitor.run.coverage).toMatchObject({ pages: 1, pictures: 3, unreadable: 2, searchResults: 1 });
    const found = await findingsOf(holder, monitor);
    expect(found).toMatchObject([
      { url: `${site.url}/gallery`, isMirrored: false },
      { url: `${site.url}/`, pictureUrl: `${site.url}/stolen.jpg`, isMirrored: true },
    ]);
    for (const side of ['before', 'after'])
      expect((await holder.call('getFindingPicture', { id: found[1].id, side })).readUInt16BE()).toBe(0xffd8);
    expect((await runNow(holder, monitor)).findingCount).toBe(2);
    receiver.routes['/hot'] = page(`<img src="${site.url}/stolen.jpg">`);
    expect(
      (
        await afterRun(
          holder,
          await holder.call('updateMonitor', { id: monitor.id, sources: [site.url, `${receiver.url}/hot`] }),
        )
      ).run.findingCount,
    ).toBe(1);

    const searching = await watch('/', {
      text: undefined,
      attestationId: (await holder.attest(ARTICLE)).id,
      sources: [],
      usesSearch: true,
    });
    expect(pathsOf(await findingsOf(holder, searching))).toEqual(['/far']);
    expect(engine.inbox.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['ddg 风景', expect.stringMatching(/^".*采药人|^".*石阶/)]),
    );
    engine.faults.searxng = 'refusing';
    expect((await runNow(holder, searching)).run).toMatchObject({
      result: 'failed',
      problem: { en: expect.stringContaining('HTTP 403') },
    });
  });
});

test("each seller's page that shows one picture is reported, and filed with the original", async () => {
  const picture = await scene(1);
  const selling = page('<img src="/shared.png">');
  Object.assign(routes, {
    '/': linking('/shop/a', '/shop/a?spm=1', '/shop/b', '/shop/c'),
    ...{ '/shop/a': selling, '/shop/b': selling, '/shop/c': linking() },
    '/shared.png': (request, response) =>
      request.headers['if-none-match']
        ? response.writeHead(304).end()
        : send('image/png', picture, 200, { ETag: '"1"' })(request, response),
  });
  const { id: attestationId } = await holder.attest(picture, '画.png');
  await holder.call('updateRightsConfirmation', { id: attestationId, labels: ['甲案'] });
  const monitor = await afterRun(
    holder,
    await holder.call('createPictureMonitor', { ...SCHEDULE, attestationId, sources: [site.url] }),
  );
  expect(pathsOf(await findingsOf(holder, monitor))).toEqual(['/shop/a', '/shop/b']);
  expect(pathsOf(asked).filter((path) => path === '/shared.png')).toHaveLength(1);
  routes['/shop/c'] = selling;
  expect((await runNow(holder, monitor)).run.findingCount).toBe(1);
  expect((await runNow(holder, monitor)).run.findingCount).toBe(0);

  const [{ id }] = await findingsOf(holder, monitor);
  const { list } = await holder.call('preserveFindings', { findingIds: [id] });
  expect(await holder.settled(list[0].evidence.id)).toMatchObject({ type: 'web', labels: ['甲案'] });
});

test('a short balance keeps the finding and says so, and it is then preserved once', async () => {
  const shop = await openShop(platform, { web: 500 });
  const user = await shop.holderWith(700);
  const hook = await user.call('createWebhook', { url: `${receiver.url}/found`, events: ['monitor.found'] });
  Object.assign(routes, { '/': linking('/1', '/2'), '/1': copy('1'), '/2': copy('2') });
  const monitor = await watch('/', { autoPreserve: true }, user);
  expect(await messageWith(user, 'likely copies')).toMatch(
    /copies: 2\. Preserved: 1\. Not preserved: 1\. .*¥3\.00/,
  );
  expect((await user.call('listMessages', { q: 'preserved' })).total).toBe(1);
  const [unpaid, paid] = await findingsOf(user, monitor);
  expect([
    unpaid.evidence,
    paid.evidence.status,
    (await user.call('listDeliveries', { id: hook.id })).total,
  ]).toEqual([undefined, 'collected', 2]);
  expect((await user.call('listWatchableEvidence', { type: 'website' })).total).toBe(1);

  const preserve = () => user.send('preserveFindings', { findingIds: [unpaid.id, paid.id] });
  expect(await codeOf(preserve())).toBe('402 402601');
  await shop.recharge(user, 2000);
  await atOnce(3, preserve);
  const [{ evidence, problem }] = await findingsOf(user, monitor);
  expect([(await user.settled(evidence.id)).source, problem]).toEqual([`${site.url}/2`, undefined]);
  expect(await balanceOf(user)).toEqual([1700, 0]);
  await user.call('deleteMonitor', { id: monitor.id });
  expect((await user.call('listMessages', { q: monitor.name })).total).toBe(0);
  expect((await user.settled(evidence.id)).status).toBe('collected');
  await shop.setPrices({ web: 0 });
  await shop.expectBalanced();
});

test('an export has every finding once, in order, however many pages they take', async () => {
  const user = await platform.addAccount();
  routes['/'] = page('无');
  const { id: monitorId, run } = await watch('/', {}, user);
  const rows = Array.from({ length: 120 }, (_, at) => ({
    ...{ monitorId, runId: run.id, kind: 'change', url: site.url, title: String(at) },
    ...{ passages: [], passageCount: 0, isAnnounced: true, foundAt: new Date(at * 1000) },
  }));
  await platform.db.insert(findings).values(rows);
  const { url } = await user.call('requestExport', { currentPassword: PASSWORD });
  const files = await unpack(await (await fetch(platform.url + url)).arrayBuffer());
  const exported = JSON.parse(files[`monitors/${monitorId}-findings.json`]);
  expect(exported.map(({ title, isOutdated }) => [title, isOutdated])).toEqual(
    rows.map(({ title }, at) => [title, at < 119]),
  );
});

describe('the schedule', () => {
  async function set(server, { id }, values) {
    await server.db.update(monitors).set(values).where(eq(monitors.id, id));
    await queueDueWork(server);
  }

  test('counts calendar months', () =>
    expect(monthsAfter(new Date('2027-01-31T08:00:00Z'), 1).toISOString()).toBe('2027-02-28T08:00:00.000Z'));

  test('ends on time or when stopped, even in the middle of a run, and an extension starts it again', async () => {
    const waiting = [];
    routes['/'] = (...exchange) => waiting.push(exchange);
    const { id, endsAt } = await holder.call('createArticleMonitor', articleAt('/'));
    await vi.waitUntil(() => waiting.length > 0, { timeout: 30_000 });
    expect((await holder.call('stopMonitor', { id })).status).toBe('ended');
    copy()(...waiting[0]);
    expect(await codeOf(holder.send('runMonitor', { id }))).toBe('409 409801');

    routes['/'] = linking();
    const extended = await afterRun(holder, await holder.call('extendMonitor', { id, months: 2 }));
    expect(extended).toMatchObject({ status: 'monitoring', findingCount: 0, runs: 2 });
    expect(extended.endsAt > endsAt).toBe(true);
    const { nextRunAt } = await holder.call('updateMonitor', { id, interval: 'hourly' });
    expect(Date.parse(nextRunAt) - Date.now()).toBeLessThanOrEqual(3_600_000);
    await set(platform, extended, { endsAt: new Date(), nextRunAt: new Date() });
    expect(await afterRun(holder, extended)).toMatchObject({ status: 'ended', runs: 2 });
    expect(await messageWith(holder, 'reached its end')).toContain('游记');
  });

  test('survives a restart and a dead worker, and runs once however many workers there are', async () => {
    const first = await startPlatform({ ...SETTINGS, YINZHENG_MASTER_KEY: '1'.repeat(64) });
    const user = await first.addAccount();
    routes['/'] = () => undefined;
    const monitor = await user.call('createArticleMonitor', articleAt('/'));
    await vi.waitUntil(() => asked.some(({ url }) => url === '/'), { timeout: 30_000 });
    await first.stop();

    routes['/'] = copy();
    const again = await startPlatform(first.settings);
    if (usesPostgres) {
      // A folder is locked by one process, but the store must be the same.
      const folder = scratchFolder();
      symlinkSync(join(first.settings.YINZHENG_DATA, 'blobs'), join(folder, 'blobs'));
      await startPlatform({ ...first.settings, YINZHENG_DATA: folder });
    }
    const client = again.withToken(user.token);
    expect(await afterRun(client, monitor)).toMatchObject({ runs: 2, findingCount: 1 });
    for (let round = 1; round <= 3; round++) {
      await set(again, monitor, { nextRunAt: new Date(), runId: crypto.randomUUID() });
      expect((await afterRun(client, monitor)).runs).toBe(2 + round);
    }
  });
});
