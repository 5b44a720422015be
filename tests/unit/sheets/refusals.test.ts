import { expect, test } from 'vitest';
import { DEFAULT_SHEET_LIMITS, readLinkSheet, SheetError } from '#sheets';
import { parseLinkSheet } from '../../../src/sheets/parse-link-sheet';
import { flipBit } from '../../support/property';
import { compoundFileOf, csvOf, workbookOf, zipOf } from '../../support/workbook';

const links = (count) => Array.from({ length: count }, (_, at) => [`https://a.example/${at}`]);
const twoColumns = links(3).map(([url]) => [url, `${url}/other`]);
const XLSX = workbookOf({ List: links(200) });
const XLS = workbookOf({ List: links(200) }, 'xls');
const parse = (file, limits) => parseLinkSheet(Buffer.from(file), { ...DEFAULT_SHEET_LIMITS, ...limits });

/** The start of a workbook stream, then the record that announces RC4 encryption. */
const LOCKED_XLS = Buffer.from(
  `0908100000060500${'00'.repeat(12)}2f003600010001000100${'00'.repeat(48)}0a000000`,
  'hex',
);

async function expectRefusal(reading, words, isOverLimit) {
  const error = await reading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SheetError);
  expect(error.text.en).toContain(words);
  expect(error.text.zh).toMatch(/\p{Script=Han}/u);
  expect(error.isOverLimit).toBe(isOverLimit);
}

test.each([
  ['two columns of links and no header', () => csvOf(twoColumns), 'Columns A, B'],
  [
    'two columns with equal headings',
    () => workbookOf({ List: [['URL', '链接'], ...twoColumns] }),
    'Columns A, B',
  ],
  [
    'an .xlsx with a password',
    () => compoundFileOf({ EncryptionInfo: Buffer.alloc(64, 4), EncryptedPackage: Buffer.alloc(64) }),
    'password',
  ],
  ['an .xls with a password', () => compoundFileOf({ Workbook: LOCKED_XLS }), 'password'],
  ['an archive with a password', () => zipOf({ 'xl/workbook.xml': '<x/>' }, { password: 'a' }), 'password'],
  ['half an .xlsx', () => XLSX.subarray(0, XLSX.length / 2), 'damaged'],
  ['an .xlsx with a changed bit', () => flipBit(XLSX, XLSX.indexOf('a.example/7')), 'damaged'],
  ['half an .xls', () => XLS.subarray(0, XLS.length / 2), 'damaged'],
  ['an .xls without its end', () => XLS.subarray(0, -1024), 'damaged'],
  ['a .docx', () => zipOf({ 'word/document.xml': '<x/>' }), 'not a spreadsheet'],
  ['a .doc', () => compoundFileOf({ WordDocument: Buffer.alloc(64) }), 'not a spreadsheet'],
  ['a PDF', () => '%PDF-1.7\nhttps://a.example/', 'not a spreadsheet'],
  ['a web page', () => '<html><p>https://a.example/</p></html>', 'not a spreadsheet'],
  ['binary data', () => Uint8Array.from({ length: 999 }, (_, at) => at * 7), 'not a spreadsheet'],
])('%s is refused with the cause', async (_, make, words) => {
  await expectRefusal(parse(await make()), words, false);
});

test.each([
  ['rows of CSV', csvOf(links(200)), { maxRows: 100 }, 'limit of 100'],
  ['rows of .xlsx', XLSX, { maxRows: 100 }, 'limit of 100'],
  ['rows of .xls', XLS, { maxRows: 199 }, 'limit of 199'],
  ['links on one line', links(200).join(' '), { maxRows: 100 }, 'limit of 100'],
  ['columns', `Link,Name\n${','.repeat(20_000)}`, {}, '16,384'],
  ['unpacked bytes', XLSX, { maxUnpackedBytes: 2048 }, 'Unpacked, the file is over the limit of 2 KB'],
])('too many %s are refused with the limit', async (_, file, limits, words) => {
  await expectRefusal(parse(file, limits), words, true);
});

test.each([
  ['CSV', csvOf],
  ['.xlsx', (rows) => workbookOf({ List: rows })],
])('%s at exactly the row limit is read', async (_, save) => {
  const { rows } = await parse(save([['Title'], ['Link'], ...links(100)]), { maxRows: 100 });
  expect(rows).toHaveLength(100);
});

test('too many bytes are refused with the limit', async () => {
  await expectRefusal(
    readLinkSheet(XLSX, { ...DEFAULT_SHEET_LIMITS, maxBytes: 1024 }),
    'limit of 1 KB',
    true,
  );
});

test('a refusal comes back from the worker thread', async () => {
  await expectRefusal(readLinkSheet(Buffer.from(csvOf(twoColumns))), 'Columns A, B', false);
});
