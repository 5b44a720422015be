import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import {
  Article,
  changesBetween,
  comparePictures,
  isRecognisable,
  proseOf,
  readDocument,
  restlessPlaces,
  SAME_PICTURE,
  sketchOf,
} from '#matching';
import { ARTICLE, COPY, PARAGRAPHS, scene, stolen } from '../support/monitoring';
import { forAll } from '../support/property';
import { gbk } from '../support/site-files';

describe('an article', () => {
  const article = new Article(ARTICLE);

  test('is found in part, reordered, reworded and in traditional characters, with its passages', () => {
    const { isCopy, share, passages } = article.compare(`首页 新闻\n${COPY.join('\n')}\n版权所有`);
    expect([isCopy, Math.round(share * 10)]).toEqual([true, 5]);
    expect(passages.map(({ after }) => after).sort()).toEqual(COPY.toSorted());
    expect(passages.map(({ before }) => `${before}。`).sort()).toEqual([PARAGRAPHS[2], PARAGRAPHS[0]].sort());
  });

  test('counts a passage once, and a quoted sentence is no copy', () => {
    expect(article.compare(ARTICLE.repeat(3)).share).toBe(1);
    expect(
      article.compare(
        '有人写道：“向导说，这条路原来是采药人踩出来的，最窄的地方只能侧着身子通过”。'.repeat(9),
      ).isCopy,
    ).toBe(false);
  });

  test('is not copied by one long sentence, but is by two', () => {
    expect([PARAGRAPHS[2], PARAGRAPHS[3]].map((text) => article.compare(text).isCopy)).toEqual([false, true]);
  });

  test('in English is found despite case, width and invisible characters', () => {
    const text =
      "We didn't reach the ridge until noon, when the fog had lifted from the terraces. Our guide pointed out a path that herb gatherers had worn into the cliff long before anyone thought of building stairs there.";
    const disguised = text.toUpperCase().replace("'", '’').replaceAll('E', 'Ｅ\u200b').replaceAll(',', ' --');
    expect(new Article(text).compare(disguised).share).toBe(1);
  });

  test('of any text is a copy of itself, and copes with repetition', () => {
    forAll(
      fc.string({ unit: 'grapheme', maxLength: 400, size: 'max' }),
      (text) => !new Article(text).isRecognisable || new Article(text).compare(text).share > 0.95,
    );
    expect([new Article('太短了').isRecognisable, new Article('哈'.repeat(5000)).isRecognisable]).toEqual([
      false,
      false,
    ]);
    expect(
      new Article(ARTICLE + '哈'.repeat(5000)).compare('哈'.repeat(50_000)).passages.length,
    ).toBeLessThan(3);
  });

  test("is taken from a page without the page's menus", () =>
    expect(proseOf(`首页\n登录 注册\n${ARTICLE}\n© 2026 示例`)).toBe(ARTICLE));
});

describe('a picture', async () => {
  const picture = await scene(1);
  const original = await sketchOf(picture);
  const compare = async (bytes) => comparePictures(original, await sketchOf(await bytes));

  test('is found cropped, mirrored and small, or in a frame, and another is not', async () => {
    expect(await compare(stolen(picture))).toMatchObject({
      similarity: expect.closeTo(0.9, 0.5),
      isMirrored: true,
    });
    const framed = sharp(picture)
      .extend({ top: 60, bottom: 90, left: 40, right: 40, background: 'white' })
      .toBuffer();
    expect((await compare(framed)).similarity).toBeGreaterThan(SAME_PICTURE);
    expect((await compare(scene(2))).similarity).toBeLessThan(SAME_PICTURE / 2);
  });

  test('that is broken, giant, tiny or plain is passed over', async () => {
    const plain = (width, height) =>
      sharp({ create: { width, height, channels: 3, background: 'red' } })
        .png({ compressionLevel: 1 })
        .toBuffer();
    for (const bytes of [
      picture.subarray(0, 9000),
      Buffer.from('text'),
      await plain(8000, 7000),
      await plain(32, 32),
    ])
      expect(await sketchOf(bytes)).toBeUndefined();
    expect([isRecognisable(original), isRecognisable(await sketchOf(await plain(300, 300)))]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a page', () => {
  const on = (day, ...texts) => ({
    at: `2026-03-${day}T08:00:00Z`,
    blocks: texts.map((text, place) => ({ place: String(place), text })),
  });

  test.each([
    ['现在是 2026年3月2日 星期一 16:00:05', '现在是 2026年3月9日 星期一 09:12:44'],
    ['Monday, March 2, 2026, 4:00 PM', 'Tuesday, March 10, 2026, 9:12 AM'],
    ['阅读量：1,024 · 3分钟前', '阅读量：1.2万 · 7天前'],
    ['12 people watching, posted an hour ago', '9 people watching, posted 7 days ago'],
    ['已售 200+ · 35人付款', '已售 300+ · 36人付款'],
    ['本站已运行 100 天 3 小时 5 分 2 秒', '本站已运行 107 天 0 小时 15 分 20 秒'],
    ['3月2日 星期一 距结束还剩 9天3小时', '3月9日 星期二 距结束还剩 2天'],
    ['👍 12 Visitor number 5', '👍 13 Visitor number 80'],
  ])('has not changed from "%s" to "%s"', (before, after) =>
    expect(changesBetween(on('02', before), [on('09', after)], [])).toEqual([]),
  );

  test.each([
    ['价格 ¥199 · 阅读 5', '价格 ¥99 · 阅读 6'],
    ['报名截止 2026-03-20', '报名截止 2026-03-25'],
    ['In stock: 5', 'In stock: 0'],
    ...['Price: $199 sold by Acme', 'Buy online 199 USD', '¥199 Online only', '在线 199 元'].map((line) => [
      line,
      line.replace('199', '99'),
    ]),
  ])('has changed from "%s" to "%s"', (before, after) =>
    expect(changesBetween(on('02', 'title', before), [on('09', 'title', after)], [])).toEqual([
      { before, after },
    ]),
  );

  test('changes when one of several equal lines does, or a price beside a restless number', () => {
    expect(changesBetween(on('02', '¥199', '¥99', '¥199'), [on('09', '¥99', '¥99', '¥199')], [])).toEqual([
      { before: '¥199', after: '¥99' },
    ]);
    const offer = (price) => [1, 2, 3].map((stock) => on('09', `售价 ${price} 元 库存 ${stock}`));
    const restless = restlessPlaces(offer(199));
    expect(changesBetween(offer(199)[0], offer(199).slice(1), restless)).toEqual([]);
    expect(changesBetween(offer(199)[0], offer(9), restless)).toEqual([
      { before: '售价 199 元 库存 1', after: '售价 9 元 库存 3' },
    ]);
  });

  test('changes only by what every look shows, and one edit does not make a place restless', () => {
    const looks = [
      on('09', 'a', 'tea', 'new'),
      on('09', 'a', 'hats', 'new'),
      on('09', 'a', 'tea', 'new', 'flash'),
    ];
    expect(changesBetween(on('02', 'a', 'shoes', 'old'), looks, [])).toEqual([
      { before: 'old', after: 'new' },
    ]);
    expect(changesBetween(on('02', 'a', 'b'), [on('09', 'b', 'a')], [])).toEqual([]);
    expect(restlessPlaces(looks)).toEqual([{ place: '1', text: 'tea' }]);
    expect(restlessPlaces([on('09', 'a', 'old'), on('09', 'a', 'new'), on('09', 'a', 'new')])).toEqual([]);
  });
});

describe('a document', () => {
  const read = (markup, type = 'text/html') =>
    readDocument(Buffer.from(markup), type, 'http://site.test/a/b');

  test('gives its shown text, links and pictures, in its own encoding', () => {
    const html =
      '<meta charset="gbk"><title>标题</title><base href="/c/"><script>var x</script><p>正<b>文</b>&amp;<a href="d#e">链接</a></p><img src="data:," data-lazyload="done" data-actualsrc="/1.jpg"><div style="background:url(2.png)">';
    expect(read(gbk(html))).toMatchObject({
      title: '标题',
      text: '正文&链接',
      links: ['http://site.test/c/d#e'],
      pictures: ['http://site.test/1.jpg', 'http://site.test/c/2.png'],
    });
  });

  test.each([
    [
      '<urlset xmlns="x"><url><loc> http://site.test/1?a&amp;b </loc></url></urlset>',
      ['http://site.test/1?a&b'],
      [],
    ],
    ['http://site.test/4\r\nhttp://site.test/5\r\n', ['http://site.test/4', 'http://site.test/5'], []],
    [
      '<sitemapindex><sitemap><loc>http://site.test/s.xml</loc></sitemap></sitemapindex>',
      [],
      ['http://site.test/s.xml'],
    ],
    [
      '<rss version="2.0"><channel><link>/home</link><item><link><![CDATA[/2]]></link></item></channel></rss>',
      ['http://site.test/2'],
      [],
    ],
    [
      '<feed xmlns="x"><link href="/home"/><entry><link rel="edit" href="/no"/><link href="/3"/></entry></feed>',
      ['http://site.test/3'],
      [],
    ],
  ])('%s is a listing', (xml, links, listings) =>
    expect(read(xml, 'application/xml')).toMatchObject({ isListing: true, links, listings }),
  );

  test('that nests without end is read as far as the limit', () =>
    expect(read(`start${'<div>'.repeat(400_000)}end`).text).toBe('start'));
});
