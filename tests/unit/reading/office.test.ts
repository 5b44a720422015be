import { CFB } from '@e965/xlsx';
import * as word from 'docx';
import { expect, test } from 'vitest';
import { docxOf, docxWith, inGbk, plainPicture, xlsxWith, zipWith } from '../../support/documents';
import { formulaCell, workbookOf } from '../../support/workbook';
import { copyOf, problemOf } from './read';

const paragraph = (...children) => new word.Paragraph({ children });
const cell = (text, options) => new word.TableCell({ children: [new word.Paragraph(text)], ...options });
const row = (...children) => new word.TableRow({ children });

function compoundFile(name) {
  const file = CFB.utils.cfb_new();
  CFB.utils.cfb_add(file, name, Buffer.from('content'));
  return CFB.write(file, { type: 'buffer' });
}

test('a Word document keeps its headings, lists, tables, pictures and footnotes', async () => {
  const data = await plainPicture(30, 20).png().toBuffer();
  const children = [
    new word.Paragraph({ text: '买卖合同', heading: 'Heading1' }),
    paragraph(
      new word.TextRun('价'),
      new word.TextRun({ text: '款', bold: true }),
      new word.FootnoteReferenceRun(1),
    ),
    new word.Paragraph({ text: '交付', numbering: { reference: 'clauses', level: 0 } }),
    new word.Table({ rows: [row(cell('甲', { rowSpan: 2 }), cell('1')), row(cell('2'))] }),
    paragraph(new word.ImageRun({ type: 'png', data, transformation: { width: 30, height: 20 } })),
  ];
  const numbering = {
    config: [{ reference: 'clauses', levels: [{ level: 0, format: 'decimal', start: 7 }] }],
  };
  const footnotes = { 1: { children: [new word.Paragraph('含税')] } };
  const copy = await copyOf(docxOf({ children }, { numbering, footnotes, creator: '王律师' }));
  expect(copy.blocks).toEqual([
    { kind: 'heading', text: '买卖合同' },
    { kind: 'paragraph', text: '价款[1]' },
    { kind: 'paragraph', text: '• 交付' },
    {
      kind: 'table',
      rows: [
        ['甲', '1'],
        ['', '2'],
      ],
    },
    { kind: 'picture', picture: 0 },
    { kind: 'paragraph', text: '1. 含税' },
  ]);
  expect(copy.claims.author).toBe('王律师');
  expect(copy.noted).toMatch(/layout[^]*automatic numbering/);
});

test('tracked changes, comments and headers are noted only where there are some', async () => {
  const change = { id: 1, author: '乙方', date: '2024-03-05T00:00:00Z' };
  const changed = paragraph(
    new word.DeletedTextRun({ text: '十日', ...change }),
    new word.InsertedTextRun({ text: '三十日', ...change }),
  );
  const headers = { default: new word.Header({ children: [new word.Paragraph('草稿')] }) };
  const comments = { children: [{ id: 0, children: [new word.Paragraph('请确认')] }] };
  const copy = await copyOf(docxOf({ children: [changed], headers }, { comments }));
  expect(copy.text).toBe('三十日');
  expect(copy.noted).toMatch(/tracked changes[^]*comments[^]*headers/);
  expect((await copyOf(docxWith('正文'))).notes).toHaveLength(1);
});

test.each(['xlsx', 'xls'])('each sheet of %s has its values as displayed', async (type) => {
  const values = [{ t: 'n', v: 1234.5, z: '#,##0.00' }, { t: 'n', v: 45356, z: 'm/d/yy' }, 202403051020301];
  const book = workbookOf({ 订单: [['金额', '日期', '单号'], [], values], 底价: [['八折']] }, type, {
    hiddenSheet: '底价',
  });
  const copy = await copyOf(book);
  expect(copy.text).toBe('订单\n金额\t日期\t单号\n1,234.50\t2024-03-05\t202403051020301\n底价\n八折');
  expect(copy.noted).toContain('hides the sheet "底价"');
});

test('a long sheet is cut, and a formula without a result is shown, each with a note', async () => {
  const rows = [[formulaCell('1+1')], ...Array.from({ length: 5000 }, (_, at) => [at])];
  const { blocks, noted } = await copyOf(xlsxWith({ 流水: rows }));
  expect(blocks[1].rows).toHaveLength(5000);
  expect(blocks[1].rows[0]).toEqual(['=1+1']);
  expect(noted).toMatch(/first 5,000 rows[^]*no saved result/);
});

test.each([
  ['commas', '名称,金额\n"鞋,女式",007\n'],
  ['a comma after each row', '名称,金额,\n"鞋,女式",007,\n'],
  ['semicolons in GBK', inGbk('名称;金额\r\n鞋,女式;007\r\n')],
  ['tabs in UTF-16', Buffer.from('\ufeff名称\t金额\r\n\r\n鞋,女式\t007', 'utf16le')],
  ['a line that names the delimiter', 'sep=|\n名称|金额\n鞋,女式|007'],
])('a CSV file with %s gives the same table', async (_, content) => {
  expect((await copyOf(content, '订单.csv')).text).toBe('名称\t金额\n鞋,女式\t007');
});

test.each([
  ['OFD', () => zipWith({ 'OFD.xml': '<ofd/>' })],
  ['ZIP', () => zipWith({ 'a.txt': 'a' })],
  ['DOC', () => compoundFile('WordDocument')],
  ['RAR', () => Buffer.from('Rar!\x1a\x07\x01\0 and more')],
  ['RTF', () => '{\\rtf1 text}'],
  ['password', () => compoundFile('EncryptedPackage')],
  ['damaged', async () => (await docxWith('合同')).subarray(0, 3000)],
])('the problem says "%s", whatever the file is called', async (cause, make) => {
  expect(await problemOf(make(), '合同.docx')).toContain(cause);
});

test('an archive that unpacks to too much is refused', async () => {
  const zip = await zipWith({ 'word/document.xml': 'a' });
  zip.writeUInt32LE(2 ** 30, zip.indexOf('PK\x01\x02') + 24);
  expect(await problemOf(zip)).toMatch(/Unpacked.*300 MB/);
});
