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
  expect(rows.map(({ labels }) => labels)).toEqual([['甲案'], ['甲案'], []]);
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

const href = (path) => new URL(`https://a.example${path}`).href;

test.each([
  ['/s?f=a|b', '/s?f=c|d'],
  ['/s?f=a,b,c', '/s?f=d,e,f'],
  ['/s?f=a;b', '/s?f=c;d'],
  ['/s?wd=甲|乙', '/s?wd=nike|丙'],
  ['/tags/red,blue', '/tags/甲,乙'],
  ['/item/再见，爱人/1', '/files/《协议》 终稿.pdf'],
])('the lines %s and %s are each one link', async (...paths) => {
  const links = paths.map((path) => `https://a.example${path}`);
  const files = [
    links.join('\n'),
    ['链接', ...links].join('\n'),
    ['链接,名称', ...links.map((link) => `${link},名`)].join('\n'),
    ['链接，名称', ...links.map((link) => `${link}，名`)].join('\n'),
    workbookOf({ List: links.map((link) => [link]) }),
    workbookOf({ List: links.map((link) => [hyperlinkCell('查看', link)]) }),
  ];
  for (const file of files) expect((await parse(file)).rows.map(({ url }) => url)).toEqual(paths.map(href));
});

test.each([
  ['/1|shoe', '/1', 'shoe'],
  ['/a.html|shoe', '/a.html', 'shoe'],
  ['/about,About', '/about', 'About'],
  ['/s?f=a|Red shoe', '/s?f=a', 'Red shoe'],
  ['/s?f=a|b,球鞋', '/s?f=a|b', '球鞋'],
])('with no header, the line %s still has two columns', async (line, path, name) => {
  const { rows } = await parse(`https://a.example${line}\nhttps://b.example${line}`);
  expect(rows[0]).toMatchObject({ url: href(path), name });
});

test.each([
  ['/tags/red,blue', '",blue" may be a comment'],
  ['/s?f=a,b,球鞋', '",b" was not taken'],
])('with no header, the delimiter in %s is in doubt', async (line, words) => {
  const { rows } = await parse(`https://a.example${line}\nhttps://b.example${line}`);
  expect(rows[0].notes).toMatchObject([saying(words)]);
});

test.each([
  ['甲案，乙案', ['甲案', '乙案']],
  ['甲案, 乙案;丙案；甲案|丁案\n戊案，', ['甲案', '乙案', '丙案', '丁案', '戊案']],
  ['商标、专利', ['商标', '专利']],
  ['已投诉、待起诉、诉前调解', ['已投诉', '待起诉', '诉前调解']],
  ['标的1,000万,2025,2026', ['标的1,000万', '2025', '2026']],
  ['甲诉乙案、丙诉丁案', ['甲诉乙案', '丙诉丁案']],
  ['甲、乙诉丙案', ['甲、乙诉丙案']],
  ['（2025）京01民初1、2号', ['（2025）京01民初1、2号']],
  ['甲案（一审，二审、再审），Acme, Inc. v. Zed', ['甲案（一审，二审、再审）', 'Acme, Inc. v. Zed']],
])('the label cell %j gives %j', async (text, labels) => {
  const { rows } = await parse(
    csvOf([
      ['链接', '标签'],
      [A, text],
    ]),
  );
  expect(rows).toMatchObject([{ labels }]);
});

test("a duplicate's labels are kept, whichever row is captured", async () => {
  const { rows } = await parse(`链接,标签\n${A},甲案\n${B},丁案\n${A},乙案，丙案\n${A},`);
  expect(rows.map(({ labels }) => labels.join())).toEqual([
    '甲案,乙案,丙案',
    '丁案',
    '乙案,丙案,甲案',
    '甲案,乙案,丙案',
  ]);
});

test.each([
  ['案件,客户', '甲案,示例公司', [{ name: '甲案', client: '示例公司' }]],
  ['案號,委託人', '甲案；乙案,', [{ name: '甲案' }, { name: '乙案' }]],
  ['Case,Client name', '无,示例公司', [{ client: '示例公司' }]],
  ['案件,客户', '-,N/A', undefined],
  ['备注,目标客户', '甲案,学生', undefined],
])('the columns %s with %s give a row its cases', async (headings, cells, cases) => {
  expect((await parse(`链接,${headings}\n${A},${cells}`)).rows[0].cases).toEqual(cases);
});

test('a link that is listed for two cases is captured once, for both', async () => {
  const { rows } = await parse(`链接,案件\n${A},甲案\n${A},乙案`);
  expect(rows[0].cases).toEqual([{ name: '甲案' }, { name: '乙案' }]);
});

test("a duplicate's name and remark go to the kept row", async () => {
  const { rows } = await parse(`链接,名称,备注\n${A},,已投诉\n${A},球鞋,已投诉\n${A},跑鞋,二次上架`);
  expect(rows[0]).toMatchObject({ name: '球鞋', remark: '已投诉\n跑鞋\n二次上架' });
});

test('a link that may end in a comment is flagged, and gives way to its clear duplicate', async () => {
  const link = 'https://a.example/s?q=红色 球鞋';
  expect((await parse(`${link}\n<${link}>`)).rows).toMatchObject([
    { hasUnclearEnd: true, duplicateOf: { row: 2 } },
    expect.not.objectContaining({ hasUnclearEnd: true }),
  ]);
});

const coloured = (text) => `\x1b[1;31m${text}\x1b[0m\x1b[K`;

test.each([csvOf, (rows) => workbookOf({ List: rows })])('terminal colours are dropped', async (save) => {
  const file = save([['Link', 'Name'], [A, '球鞋'].map(coloured)]);
  expect(await parse(file)).toMatchObject({ rows: [{ url: A, name: '球鞋' }], problems: [] });
});

test.each(['链接,名称,标签', '名称,链接', 'URL;Price'])('rows under %s need no delimiter', async (header) => {
  expect(await parse(`${header}\n${A}\n${B}`)).toMatchObject({
    rows: [A, B].map((url) => ({ url, name: '' })),
    problems: [],
  });
});

test('labels past the twentieth are named', async () => {
  const labels = Array.from({ length: 21 }, (_, at) => `案${at}`);
  const inCell = await parse(`链接,标签\n${A},${labels.join('；')}`);
  expect(inCell.rows).toMatchObject([{ labels: labels.slice(0, 20), remark: '案20', notes: [saying('20')] }]);
  const inRows = await parse(['链接,标签', ...labels.map((label) => `${A},${label}`)].join('\n'));
  expect(inRows.rows[0]).toMatchObject({ labels: labels.slice(0, 20), notes: [saying('"案20"')] });
});

test.each([
  ['a second column of links', `侵权链接,店铺链接\n${A},${B}`, ['B (店铺链接) also holds links']],
  ['links in the remarks', `链接,备注\n${A},同款 ${B}`, ['B (备注) also holds links']],
  ['other columns', `序号,链接,价格,空\n1,${A},9,`, ['not imported: A (序号), C (价格).']],
  ['a column with no heading', `链接,名称\n${A},甲,乙`, ['not imported: C.']],
  ['numbers in a list with no header', `${A}\t199`, ['not imported: B.']],
  ['nothing, if all is read', `链接,名称,标签,备注\n${A},a,b,${A}`, []],
])('the preview names %s', async (_, file, notes) => {
  expect(await parse(file)).toMatchObject({ rows: [{ url: A }], notes: notes.map(saying) });
});

const HIDDEN = { hidden: true };

test.each([
  ...['xlsx', 'xlml'].map((type) => [
    type,
    workbookOf({ List: [['Link'], [B], [A]] }, type, { '!rows': [HIDDEN, HIDDEN] }),
  ]),
  [
    'xlsx, by its height',
    workbookOfXml(
      ['Link', B, A]
        .map((text, at) => `<row r="${at + 1}" ht="${at === 1 ? 0 : 15}"><c t="str"><v>${text}</v></c></row>`)
        .join(''),
    ),
  ],
  [
    'html, by its height',
    `<table><tr><td>Link</td></tr><tr height=0><td>${B}</td></tr><tr><td>${A}</td></tr></table>`,
  ],
  [
    'html',
    `<table><tr><td>Link</td></tr><tr style='display:none'><td>${B}</td></tr><tr><td>${A}</td></tr></table>`,
  ],
])('a hidden row in %s is left out, and named', async (_, file) => {
  expect(await parse(file)).toMatchObject({
    rows: [{ url: A }],
    problems: [{ row: 2, text: B, message: saying('hidden') }],
    notes: [saying('row 2')],
  });
});

test.each(['xlsx', 'xls'])('a hidden sheet in %s is left out, and named', async (type) => {
  expect(
    await parse(workbookOf({ List: [[A]], Old: [[B], [C]] }, type, { hiddenSheet: 'Old' })),
  ).toMatchObject({
    rows: [{ url: A }],
    problems: [{ sheet: 'Old' }],
    notes: [saying('"Old" is hidden')],
  });
});

test.each([
  ['xlsx', HIDDEN],
  ['xls', HIDDEN],
  ['xlsx', { width: 0 }],
  ['xls', { width: 0 }],
])('columns in %s with %j are named as hidden, and their links give way', async (type, hidden) => {
  const List = [
    ['Link', 'Link', 'Remark'],
    [B, A, '内部'],
  ];
  expect(await parse(workbookOf({ List }, type, { '!cols': [hidden, { wch: 9 }, hidden] }))).toMatchObject({
    rows: [{ url: A, remark: '内部' }],
    notes: [saying('A (Link) also holds links'), saying('were imported, so check them: C (Remark)')],
  });
});

test.each([
  ['链接,名称,标签', '/s?f=a,b', '",b" was not taken'],
  ['链接,名称', '/球鞋,红色,大号', '",红色" may be a comment'],
])('under the header %s, the row %s is in doubt, as it has another width', async (header, line, words) => {
  expect((await parse(`${header}\nhttps://a.example${line}`)).rows).toMatchObject([
    { notes: [saying(words)] },
  ]);
});

test('a table copied from a chat program is read without its fence and rule', async () => {
  expect(await parse(`\`\`\`md\n| 链接 | 名称 |\n|:---|---|\n| ${A} | 甲 |\n\`\`\``)).toMatchObject({
    rows: [{ row: 4, url: A, name: '甲' }],
    problems: [],
  });
});
