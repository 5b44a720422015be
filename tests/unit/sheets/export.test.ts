import * as XLSX from '@e965/xlsx';
import { expect, test } from 'vitest';
import { DEFAULT_SHEET_LIMITS, importTemplate } from '#sheets';
import { parseLinkSheet } from '../../../src/sheets/parse-link-sheet';
import { writeWorkbook } from '../../../src/sheets/write-workbook';
import { readWorkbook } from '../../support/workbook';

const exported = (value) =>
  XLSX.read(writeWorkbook([{ name: 'A', headings: ['Value'], rows: [[value]] }])).Sheets.A.A2;

test.each([
  '=1+1',
  '+1+1',
  '-1+1',
  '@SUM(A1)',
  '\t=1+1',
  '\r=1+1',
  ' =1+1',
  '＝1+1',
  '=HYPERLINK("https://a.example")',
])('%j is exported as text that stays text in CSV', (text) => {
  const cell = exported(text);
  expect(cell).toMatchObject({ t: 's', v: `'${text.replace('\r', '\n')}` });
  expect(cell.f).toBeUndefined();
});

test.each([-5, '-', '00123', 'a=b', '<b>&amp;"球鞋"😀', 'one\ntwo', '_x0041_'])(
  '%j is exported as it is',
  (value) => {
    expect(exported(value).v).toBe(value);
  },
);

test('what Excel would call damaged is mended', () => {
  expect(exported('a\0b\ud800').v).toBe('a\ufffdb\ufffd');
  expect(exported('x'.repeat(40_000)).v).toHaveLength(32_767);
  const names = ['a/b', 'A:B', '', 'History', 'x'.repeat(40)];
  const bytes = writeWorkbook(names.map((name) => ({ name, headings: ['Value'], rows: [] })));
  expect(Object.keys(readWorkbook(bytes))).toEqual([
    'a b',
    'A B (2)',
    'Sheet',
    'History (2)',
    `${'x'.repeat(30)}…`,
  ]);
});

test.each(['zh', 'en'])('the %s template reads back, empty and filled in', async (locale) => {
  const template = importTemplate(locale);
  expect(await parseLinkSheet(template, DEFAULT_SHEET_LIMITS)).toEqual({ rows: [], problems: [], notes: [] });

  const book = XLSX.read(template);
  XLSX.utils.sheet_add_aoa(book.Sheets[book.SheetNames[0]], [['https://a.example/', 'a', 'b', 'c']], {
    origin: -1,
  });
  for (const bookType of ['xlsx', 'csv']) {
    expect(
      await parseLinkSheet(XLSX.write(book, { type: 'buffer', bookType }), DEFAULT_SHEET_LIMITS),
    ).toMatchObject({
      rows: [{ row: 5, url: 'https://a.example/', name: 'a', labels: ['b'], remark: 'c' }],
      problems: [],
      notes: [],
    });
  }
});
