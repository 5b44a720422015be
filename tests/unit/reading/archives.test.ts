import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { writeWacz } from '../../../src/capture/archive/wacz';
import {
  answer,
  inChunks,
  mhtWith,
  moved,
  pageList,
  record,
  SAVED_AT,
  waczWith,
} from '../../support/archives';
import { emailWith, inGbk, pdfWith, zipWith } from '../../support/documents';
import { scratchFolder } from '../../support/scratch';
import { copyOf, problemOf } from './read';

const SHOP = 'https://shop.test';
const ITEM = `${SHOP}/item`;
const HTML = '<title>运动鞋</title><p>高仿运动鞋 ¥199</p>';
const GBK_HTML = `<meta charset="gbk">${HTML.replace('¥', '￥')}`;
const PAGES = [{ url: ITEM, ts: SAVED_AT }];
const packed = (encoding, headers) => ({ headers: { 'Content-Encoding': encoding, ...headers } });
const filesOf = ({ blocks }) => blocks[0].source.files;

describe('a WACZ file', () => {
  const digest = { 'WARC-Payload-Digest': 'sha256:1' };
  const revisit = (warc) => answer(ITEM, 'text/html', '', { kind: 'revisit', warc });
  test.each(
    Object.entries({
      plain: [answer(ITEM, 'text/html', HTML)],
      gzip: [answer(ITEM, 'text/html', gzipSync(HTML), packed('gzip'))],
      Brotli: [answer(ITEM, 'text/html', brotliCompressSync(HTML), packed('br'))],
      'gzip in chunks': [
        answer(
          ITEM,
          'text/html',
          inChunks(gzipSync(HTML)),
          packed('gzip', { 'Transfer-Encoding': 'chunked' }),
        ),
      ],
      'unpacked under its old headers': [
        answer(ITEM, 'text/html', HTML, packed('br', { 'Transfer-Encoding': 'chunked' })),
      ],
      'GBK by its header': [answer(ITEM, 'text/html; charset=GB2312', inGbk(HTML.replace('¥', '￥')))],
      'GBK by its markup': [answer(ITEM, 'text/html', inGbk(GBK_HTML))],
      'GBK, undeclared': [answer(ITEM, 'text/html', inGbk(HTML.replace('¥', '￥')))],
      'GBK stored as UTF-8': [answer(ITEM, 'text/html; charset=gbk', GBK_HTML)],
      'a revisit by digest': [revisit(digest), answer(`${SHOP}/first`, 'text/html', HTML, { warc: digest })],
      'a revisit by address': [
        answer(`${SHOP}/first`, 'text/html', HTML),
        revisit({ 'WARC-Refers-To-Target-URI': `${SHOP}/first` }),
      ],
      'behind a redirect to itself': [moved(ITEM, '/item'), answer(ITEM, 'text/html', HTML)],
      'the visit at the listed time': [
        answer(ITEM, 'text/html', '<p>已下架', { warc: { 'WARC-Date': '2024-04-01T00:00:00Z' } }),
        answer(ITEM, 'text/html', HTML),
      ],
    }),
  )('gives its page: %s', async (_, records) => {
    const { claims, text, noted } = await copyOf(waczWith(PAGES, records), 'shop.wacz');
    expect(claims).toEqual({
      title: '运动鞋',
      address: ITEM,
      time: SAVED_AT,
      software: 'Example Archiver 1.0',
    });
    expect(text).toMatch(/\n高仿运动鞋 [¥￥]199$/);
    expect(noted).toContain('made elsewhere');
  });

  test('has every listed page, with the text that only the list or a text record holds', async () => {
    const shell = (name) =>
      answer(`${SHOP}/${name}`, 'text/html', '<div id="app"></div><script>draw()</script>');
    const pages = [
      { url: `${SHOP}/short#top`, title: '短链接' },
      { url: `${SHOP}/listed`, title: '脚本页', text: '脚本写的价格' },
      { url: `${SHOP}/lost` },
      { url: `${SHOP}/%E8%AF%81%E4%B9%A6.pdf` },
    ];
    const records = [
      ...[
        moved(`${SHOP}/short`, '/item'),
        answer(ITEM, 'text/html', HTML),
        shell('listed'),
        shell('crawled'),
      ],
      answer(pages[3].url, 'application/pdf', await pdfWith('商标注册证')),
    ];
    const { blocks, text, noted } = await copyOf(
      waczWith(pages, records, {
        'pages/extraPages.jsonl': `${pageList([{ url: `${SHOP}/crawled`, text: '加载中' }])}\nnot JSON\nnull`,
        'archive/text.warc': record('resource', `urn:textFinal:${SHOP}/crawled`, '展开后的评论'),
      }),
    );
    expect(blocks.filter(({ kind }) => kind === 'webPage')).toHaveLength(5);
    for (const words of [
      `/short#top → ${ITEM}`,
      '高仿',
      '脚本写的价格',
      '/证书.pdf',
      '商标注册证',
      '展开后的评论',
    ])
      expect(text).toContain(words);
    expect(noted).toMatch(/archiving tool wrote[^]*not in the file/);
  });

  test("of Yinzheng's own keeps the text that a script built", async () => {
    const folder = scratchFolder();
    const [path, scratch, textPath] = ['a.wacz', 'warc', 'text.txt'].map((name) => join(folder, name));
    writeFileSync(textPath, '脚本写的价格\n');
    const pages = [{ url: ITEM, date: new Date(SAVED_AT), title: '运动鞋', textPath }];
    await writeWacz(path, scratch, { exchanges: [], pages, software: 'Yinzheng' });
    expect((await copyOf(readFileSync(path), 'a.wacz')).text).toMatch(/\n脚本写的价格$/);
  });

  test("takes Scoop's record of the DOM, and none of its own files as a page", async () => {
    const pages = [
      { url: ITEM, title: `High-Fidelity Web Capture of ${ITEM}` },
      { url: 'file:///dom-snapshot.html' },
    ];
    const records = [answer(ITEM, 'text/html', '<p>加载中'), answer(pages[1].url, 'text/html', HTML)];
    const { text } = await copyOf(waczWith(pages, records));
    expect(text).toBe(`运动鞋\n${ITEM}\n${SAVED_AT}\n高仿运动鞋 ¥199`);
  });

  test('without a list gives the pages that it holds, and one that is cut gives what came before', async () => {
    const warc = Buffer.concat([answer(ITEM, 'text/html', HTML), answer(`${SHOP}/next`, 'text/html', HTML)]);
    const { text, noted } = await copyOf(zipWith({ 'archive/data.warc': warc.subarray(0, -20) }));
    expect([text.includes('高仿'), text.includes('/next')]).toEqual([true, false]);
    expect(noted).toContain('incomplete or partly damaged');
  });

  test('has at most 200 pages', async () => {
    const { blocks, noted } = await copyOf(
      waczWith(Array(5000).fill(PAGES[0]), [answer(ITEM, 'text/html', HTML)]),
    );
    expect(blocks.filter(({ kind }) => kind === 'webPage')).toHaveLength(200);
    expect(noted).toContain('first 200 pages');
  });

  test('with a page that is nested without end says so', async () => {
    const { noted } = await copyOf(waczWith(PAGES, [answer(ITEM, 'text/html', '<div>'.repeat(1e6))]));
    expect(noted).toContain('cannot be read');
  });

  const bomb = Buffer.concat(Array(301).fill(gzipSync(Buffer.alloc(2 ** 20))));
  const withWarc = (warc) => zipWith({ 'archive/data.warc.gz': warc });
  test.each([
    ['Unpacked', () => withWarc(bomb)],
    ['Unpacked', () => waczWith(PAGES, [answer(ITEM, 'text/html', bomb, packed('gzip'))])],
    ['50,000 parts', () => withWarc(record('request', ITEM, '').toString().repeat(50_001))],
    ['holds no page', () => waczWith([], [answer(ITEM, 'image/png', 'x')])],
    ['damaged', () => withWarc('not a WARC file')],
    ['damaged', async () => (await waczWith(PAGES, [answer(ITEM, 'text/html', HTML)])).subarray(0, 300)],
  ])('is refused, and says "%s"', async (words, make) => {
    expect(await problemOf(make(), 'a.wacz')).toContain(words);
  });
});

describe('an MHTML file', () => {
  const PNG = Buffer.from([0x89, 0x50, 0, 13, 10, 255]);
  const saved = mhtWith('运动鞋', [
    [ITEM, 'text/html', '<P class=price>高仿运动鞋 a=b</P><IFRAME src="detail.html"></IFRAME>'],
    [`${SHOP}/detail.html`, 'text/html', '<P>原厂品质'],
    [`${SHOP}/site.css`, 'text/css', 'p { font-family: 宋体 }'],
    [`${SHOP}/图.png`, 'image/png', PNG],
  ]);

  test.each([
    ['a.mht', '\r\n'],
    ['a', '\n'],
    ['a.mht', '\r'],
  ])(
    'from Internet Explorer, named %s with line ends %j, is read from GBK with its frames and files',
    async (name, end) => {
      const copy = await copyOf(
        Buffer.from(saved.toString('latin1').replaceAll('\r\n', end), 'latin1'),
        name,
      );
      expect(copy.claims).toEqual({
        ...{ title: '运动鞋', address: ITEM, time: 'Tue, 5 Mar 2024 10:20:30 +0800' },
        software: '已由 Internet Explorer 11 保存',
      });
      expect(copy.text).toMatch(/高仿运动鞋 a=b\n原厂品质$/);
      const contentOf = (path) => Buffer.from(filesOf(copy).get(new URL(path, SHOP).href).content);
      expect([contentOf('site.css').toString().trim(), contentOf('图.png')]).toEqual([
        'p { font-family: 宋体 }',
        PNG,
      ]);
    },
  );

  test('that was saved from a disk points the browser at no disk', async () => {
    const parts = [
      ['file:///C:/saved/page.htm', 'text/html', '<img src="file:///C:/saved/a.png">'],
      ['file:///C:/saved/a.png', 'image/png', PNG],
    ];
    const { blocks, claims } = await copyOf(mhtWith('本地', parts));
    const { url, html, files } = blocks[0].source;
    const picture = 'http://archive.invalid/C:/saved/a.png';
    expect([claims.address, url, files.has(picture)]).toEqual([
      parts[0][0],
      'http://archive.invalid/C:/saved/page.htm',
      true,
    ]);
    expect(Buffer.from(html).toString()).toContain(picture);
  });

  test('that is cut says so, and one with no page or endless parts is refused', async () => {
    expect((await copyOf(saved.subarray(0, -60))).noted).toContain('incomplete');
    expect(await problemOf(mhtWith('空', [[ITEM, 'image/png', PNG]]))).toContain('holds no page');
    expect(await problemOf(mhtWith('多', Array(50_001).fill([ITEM, 'image/png', PNG])))).toContain(
      '50,000 parts',
    );
  });

  test('is told from an e-mail with the same parts, and is read as an attachment', async () => {
    const email = await emailWith({
      subject: '答复',
      html: '<p>见附件',
      attachments: [{ name: '店.mht', content: saved }],
    });
    const { claims, text } = await copyOf(email.toString().replace('multipart/mixed', 'multipart/related'));
    expect([claims.subject, claims.address, text.includes('高仿运动鞋')]).toEqual(['答复', undefined, true]);
  });
});
