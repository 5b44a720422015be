import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SHEET_LIMITS } from '#sheets';
import { parseLinkSheet } from '../../../src/sheets/parse-link-sheet';
import { forAll } from '../../support/property';
import { csvOf, formulaCell, hyperlinkCell, workbookOf, workbookOfXml } from '../../support/workbook';

const [A, B, C] = ['a', 'b', 'c'].map((host) => `https://${host}.example/1`);
const TOKEN = '€Ab3dEfGh12x€';
const parse = (file) => parseLinkSheet(Buffer.from(file), DEFAULT_SHEET_LIMITS);
const saying = (words) => ({ en: expect.stringContaining(words) });

const cell = fc.oneof(
  fc.nat(99).map((id) => `https://a.example/${id}`),
  fc.constantFrom(
    '',
    '',
    '已下架',
    'a, "b"; c',
    '"',
    'x\ny',
    '42',
    TOKEN,
    'ftp://a.example/',
    'http://',
    `${A} ${B}`,
    '见链接',
    '名称',
    '=A1',
  ),
);

test.each([
  ['csv', (rows) => csvOf(rows)],
  ['tsv', (rows) => csvOf(rows, '\t')],
  ['xlsx', (rows) => workbookOf({ List: rows })],
])('each filled row of any %s is a link or a problem', async (_, save) => {
  // `forAll` cannot wait for a promise, so it only draws the lists.
  const bodies = [];
  forAll(fc.array(fc.tuple(cell, cell), { maxLength: 8 }), (body) => void bodies.push(body));
  for (const body of bodies) {
    const { rows, problems } = await parse(save([['Link', 'Name'], ...body]));
    const filled = body.flatMap((cells, at) => (cells.some(Boolean) ? [at + 2] : []));
    expect(new Set([...rows, ...problems].map(({ row }) => row)), JSON.stringify(body)).toEqual(
      new Set(filled),
    );
  }
});

test.each([
  ['no link', `Link,Name\n${A},a\n,b`, 3, 'has no link'],
  ['words for a link', `Link,Name\n${A},a\n已下架,b`, 3, 'not a web address'],
  ['a share code', `${A}\n${TOKEN}`, 2, 'opens only in'],
  ['a share code that ends like a heading', `${TOKEN} 复制链接\n${A}`, 1, 'opens only in'],
  ['a share code above the header', `${TOKEN}\nLink\n${A}`, 1, 'above the header'],
  ['a link above the header', `${B}\nLink,Name\n${A},a`, 1, 'above the header'],
  ['a link in the wrong column', `Link,Name\n${A},a\n,${B}`, 3, 'column B'],
  ['a password', `${A}\nhttps://me:secret@b.example/`, 2, 'password'],
  ['a very long link', `${A}\n${B}${'x'.repeat(8000)}`, 2, '8000'],
  ['a formula in CSV', csvOf([['Link'], [A], ['=HYPERLINK("https://b.example/"&TRIM(B3))']]), 3, 'formula'],
  [
    'a formula with no result',
    workbookOf({ List: [[A], [formulaCell('"https://b.example/"&TRIM(B2)')]] }),
    2,
    'formula',
  ],
  ['an error value', workbookOf({ List: [[A], [{ t: 'e', v: 0x2a }]] }), 2, '#N/A'],
  ['a sheet with no links', workbookOf({ Cover: [['Case 12']], List: [[A]] }), 1, '"Cover"'],
])('%s is reported', async (_, file, row, words) => {
  expect(await parse(file)).toMatchObject({
    rows: [{ url: A }],
    problems: [{ row, message: saying(words) }],
  });
});

test.each([
  ['a name that is cut', `Link,Name\n${A},${'名'.repeat(201)}`, 'cut to 200'],
  ['a hyperlink that leads elsewhere', workbookOf({ List: [[hyperlinkCell(A, B)]] }), B],
  [
    'a hyperlink that only starts like its text',
    workbookOf({ List: [[hyperlinkCell(A, `${A}2`)]] }),
    `${A}2`,
  ],
  ['a row swallowed by stray quotes', `Link,Name\n${A},"Big\n${B},size 12"`, B],
])('%s gets a note', async (_, file, words) => {
  expect((await parse(file)).rows).toMatchObject([{ url: A, notes: [saying(words)] }]);
});

test('a quote that is never closed spoils no other row', async () => {
  const { rows } = await parse(`Link,Name\n${A},"Big\n${B},b\n${C},"c"`);
  expect(rows.map(({ name }) => name)).toEqual(['Big', 'b', 'c']);
});

test('a duplicate names its first row and sheet', async () => {
  const { rows } = await parse(workbookOf({ One: [[A], [B]], Two: [['B.example/1']] }));
  expect(rows.map(({ duplicateOf }) => duplicateOf)).toEqual([
    undefined,
    undefined,
    { row: 2, sheet: 'One' },
  ]);
});

test('a share text is kept, and names its row', async () => {
  const pasted = '【淘宝】https://e.tb.cn/h.Ab3?tk=Xy CZ3457 「复古球鞋」';
  expect(await parse(`${pasted}\n点击链接直接打开 或者 淘宝搜索直接打开`)).toMatchObject({
    rows: [{ url: 'https://e.tb.cn/h.Ab3?tk=Xy', name: '复古球鞋', pasted }],
    problems: [{ row: 2, message: saying('not a web address') }],
  });
});

test('a label merged downward belongs to each row', async () => {
  const merged = { '!merges': [{ s: { r: 1, c: 1 }, e: { r: 2, c: 1 } }] };
  const { rows } = await parse(
    workbookOf({ List: [['Link', 'Label'], [A, '甲案'], [B], [C]] }, 'xlsx', merged),
  );
  expect(rows.map(({ label }) => label)).toEqual(['甲案', '甲案', '']);
});

test('HYPERLINK takes a long id from another cell in full', async () => {
  const link = formulaCell('HYPERLINK("https://a.example/"&$A2,"查看")', '查看');
  const { rows } = await parse(
    workbookOf({
      List: [
        ['ID', 'Link'],
        [612345678901, link],
      ],
    }),
  );
  expect(rows).toMatchObject([{ url: 'https://a.example/612345678901', name: '' }]);
});

test('formulas with an empty value, as openpyxl writes them, are not lost', async () => {
  const cells = [
    `<c r="A1"><f>HYPERLINK("${A}","看")</f><v></v></c>`,
    '<c r="A2"><f>TRIM(B2)</f><v/></c>',
    '<c r="A3" t="str"><f>IF(B3="","",B3)</f><v></v></c>',
    '<c r="A4" s="0"/>',
  ];
  const file = workbookOfXml(cells.map((xml, at) => `<row r="${at + 1}">${xml}</row>`).join(''));
  expect(await parse(file)).toMatchObject({
    rows: [{ url: A }],
    problems: [{ row: 2, message: saying('formula') }],
  });
});

test('an empty file has no rows', async () => {
  expect(await parse('')).toEqual({ rows: [], problems: [], notes: [] });
});

test.each([
  ['https://a.example/a请尽快取证', true],
  ['https://a.example/s?wd=高仿，包', true],
  ['https://a.example/商品', false],
  ['https://a.example/1，已下架', false],
])('"%s" has an unclear end: %s', async (text, isUnclear) => {
  const [{ notes = [] }] = (await parse(text)).rows;
  expect(notes).toMatchObject(isUnclear ? [saying('where this link ends')] : []);
});
