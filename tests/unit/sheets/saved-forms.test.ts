import { describe, expect, test } from 'vitest';
import { DEFAULT_SHEET_LIMITS, readLinkSheet } from '#sheets';
import { parseLinkSheet } from '../../../src/sheets/parse-link-sheet';
import { csvOf, encodeLegacy, formulaCell, hyperlinkCell, workbookOf } from '../../support/workbook';

const HEADER = ['链接', '名称', '标签', '备注'];
const BODY = [
  ['https://item.jd.com/100012.html', '球鞋, "复古"', '甲案', '第一行\n第二行'],
  ['https://example.com/wiki/Shoe_(red)?a=1,2&b=3', 'Red; shoe', '甲案', ''],
  ['https://example.com/商品/球鞋?色=红', '背包', '乙案', '已投诉'],
  ['https://v.douyin.com/i_RNb6u/', '视频', '乙案', ''],
];
const CLEAN = [HEADER, ...BODY];
const EXPECTED = BODY.map(([url, ...texts]) => [new URL(url).href, ...texts]);

const withLinks = (change) => [HEADER, ...BODY.map(([url, ...texts], at) => [change(url, at + 2), ...texts])];
const fullWidth = (text) => text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));
const utf16 = (text) => Buffer.from(text, 'utf16le');
const parse = (file) => parseLinkSheet(Buffer.from(file), DEFAULT_SHEET_LIMITS);

function expectCleanRows({ rows, problems }) {
  expect(rows.map(({ url, name, labels, remark }) => [url, name, labels.join(), remark])).toEqual(EXPECTED);
  expect(problems).toEqual([]);
}

const FORMATS = {
  csv: (rows) => csvOf(rows),
  'csv with semicolons': (rows) => csvOf(rows, ';'),
  tsv: (rows) => csvOf(rows, '\t'),
  xlsx: (rows) => workbookOf({ Sheet1: rows }),
  xls: (rows) => workbookOf({ Sheet1: rows }, 'xls'),
};

const LAYOUTS = {
  'nothing unusual': CLEAN,
  'a title above the header': [['侵权链接清单'], ['制表人：小王', '2026-03-01'], [], ...CLEAN],
  'a title that ends in "links"': [['Infringing links'], ...CLEAN],
  'no header': BODY,
  'no header, and numbered rows': BODY.map((row, at) => [String(at + 1), ...row]),
  'English headings in any case': [[' URL ', 'name', 'LABEL', 'Remarks'], ...BODY],
  'longer headings': [['侵权链接（必填）', '商品名称', '案件', '备注 Remark'], ...BODY],
  'full-width headings': [['URL', 'Name', 'Label', 'Remark'].map(fullWidth), ...BODY],
  'columns in another order': CLEAN.map((row) => row.toReversed()),
  'a column of shop links': CLEAN.map((row, at) => [at ? `https://shop.example/${at}` : '店铺链接', ...row]),
  'empty rows': CLEAN.flatMap((row) => [[], row, ['', ' ', '', '']]),
  'empty columns': CLEAN.map((row) => ['', ...row, '']),
  'a repeated header': [HEADER, ...BODY.slice(0, 2), HEADER, ...BODY.slice(2)],
  'spaces around links': withLinks((url) => `\u3000${url}\u00a0\u200b `),
  'no scheme': withLinks((url) => url.replace('https://', '')),
  'full-width links': withLinks(fullWidth),
  'share blurbs': withLinks((url) => `3.38 复制打开，看看【作品】 ${url} 快来看吧！`),
};

describe.each(Object.entries(FORMATS))('%s', (_, save) => {
  test.each(Object.entries(LAYOUTS))('with %s gives the clean rows', async (_, rows) => {
    expectCleanRows(await parse(save(rows)));
  });
});

const CSV = csvOf(CLEAN);
const formula = (url) => `HYPERLINK("${url}","查看")`;
const htmlRow = (cells) =>
  `<tr>${cells.map((cell) => `<td>${cell.replace('\n', '<br>')}</td>`).join('')}</tr>`;

test.each(
  Object.entries({
    GBK: () => encodeLegacy(CSV, 'gbk'),
    'GBK with no header': () => encodeLegacy(csvOf(BODY), 'gbk'),
    'UTF-8 with a BOM': () => `\ufeff${CSV}`,
    "Excel's Unicode text": () => utf16(`\ufeff${csvOf(CLEAN, '\t')}`),
    'UTF-16 with no BOM': () => utf16(CSV),
    'big-endian UTF-16': () => utf16(`\ufeff${CSV}`).swap16(),
    'Windows line ends': () => `${CSV}\n`.replaceAll('\n', '\r\n'),
    'old Mac line ends': () => CSV.replaceAll('\n', '\r'),
    'a sep= line': () => `sep=;\n${csvOf(CLEAN, ';')}`,
    'full-width commas': () => csvOf(CLEAN, '，'),
    'a link whose comma is not quoted': () => CSV.replace(`"${BODY[1][0]}"`, BODY[1][0]),
    'HYPERLINK in CSV': () => csvOf(withLinks((url) => `=${formula(url)}`)),
    'HYPERLINK in CSV, not quoted': () =>
      csvOf(withLinks((_, row) => `@${row}`)).replace(/@(\d)/g, (_, row) => `=${formula(BODY[row - 2][0])}`),
    'the list on a second sheet': () => workbookOf({ Empty: [], List: CLEAN }),
    'the list over two sheets': () => workbookOf({ A: CLEAN.slice(0, 3), B: [HEADER, ...BODY.slice(2)] }),
    'hyperlink cells': () => workbookOf({ List: withLinks((url) => hyperlinkCell('查看', url)) }),
    'hyperlink cells in .xls': () =>
      workbookOf({ List: withLinks((url) => hyperlinkCell('查看', url)) }, 'xls'),
    'hyperlinks shown cut short': () =>
      workbookOf({ List: withLinks((url) => hyperlinkCell(`${url.slice(0, 22)}…`, url)) }),
    'HYPERLINK formulas': () => workbookOf({ List: withLinks((url) => formulaCell(formula(url), '查看')) }),
    'HYPERLINK formulas with no result': () =>
      workbookOf({ List: withLinks((url) => formulaCell(formula(url))) }),
    'HYPERLINK of joined parts': () =>
      workbookOf({ List: withLinks((url) => formulaCell(`HYPERLINK("https://"&"${url.slice(8)}")`)) }),
    'HYPERLINK of CONCATENATE': () =>
      workbookOf({
        List: withLinks((url) =>
          formulaCell(`HYPERLINK(CONCATENATE("https://","${url.slice(8)}"),"查看")`, '查看'),
        ),
      }),
    'HTML called .xls': () =>
      `<table>${withLinks((url) => `<a href="${url.replace('&', '&amp;')}">查看</a>`)
        .map(htmlRow)
        .join('')}</table>`,
    'XML called .xls': () => workbookOf({ List: CLEAN }, 'xlml'),
  }),
)('%s gives the clean rows', async (_, save) => {
  expectCleanRows(await parse(save()));
});

test.each([
  ['one link to a line', (urls) => urls.join('\n')],
  ['a heading', (urls) => `URL\n${urls.join('\n')}`],
  ['numbered lines', (urls) => urls.map((url, at) => `${at + 1}. ${url}`).join('\n')],
  ['links parted by spaces', (urls) => urls.join(' ')],
  ['links parted by commas', (urls) => urls.join(',')],
  ['links parted by tabs', (urls) => urls.join('\t')],
  ['sentences with commas', (urls) => urls.map((url) => `Look, a copy: ${url} and cheap, too`).join('\n')],
])('plain text with %s gives every link', async (_, write) => {
  const { rows, problems } = await parse(write(BODY.map(([url]) => url)));
  expect(rows.map(({ url }) => url)).toEqual(EXPECTED.map(([url]) => url));
  expect(problems).toEqual([]);
});

test.each([
  ['Big5', encodeLegacy('連結,名稱\nhttps://a.example/,運動鞋', 'big5'), '運動鞋'],
  ['Windows-1252', Buffer.from('Link,Name\nhttps://a.example/,Café Müller', 'latin1'), 'Café Müller'],
  [
    'Windows-1252 with accents in a row',
    Buffer.from('Link,Name\nhttps://a.example/,Größe für Café', 'latin1'),
    'Größe für Café',
  ],
])('%s is recognised', async (_, bytes, name) => {
  expect((await parse(bytes)).rows).toMatchObject([{ name }]);
});

test.each(['鞋', '女装', '图片', '平台', '单位', '珺'])(
  'GBK whose only Chinese is %s is read',
  async (name) => {
    expect((await parse(encodeLegacy(`https://a.example/,${name}`, 'gbk'))).rows).toMatchObject([{ name }]);
  },
);

test.each(['Café', 'Timișoara', '5μm', 'Обувь', 'ئاياغ', '€5'])(
  'UTF-8 with only %s is read',
  async (name) => {
    expect((await parse(`Link,Name\nhttps://a.example/,${name}`)).rows).toMatchObject([{ name }]);
  },
);

test.each(['csv', 'xlsx'])('the worker thread reads %s', async (format) => {
  expectCleanRows(await readLinkSheet(Buffer.from(FORMATS[format](CLEAN))));
});
