import * as XLSX from '@e965/xlsx';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

/** A value is a string, a number or a SheetJS cell. `extras` go on every sheet, such as `!merges`. */
export function workbookOf(sheets, bookType = 'xlsx', { hiddenSheet, ...extras } = {}) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, { ...XLSX.utils.aoa_to_sheet(rows), ...extras }, name);
  if (hiddenSheet) XLSX.utils.book_set_sheet_visibility(book, hiddenSheet, 1);
  return XLSX.write(book, { type: 'buffer', bookType, bookSST: bookType === 'xls' });
}

/** Each sheet's rows as objects, by heading. */
export function readWorkbook(bytes) {
  const { Sheets } = XLSX.read(bytes);
  return Object.fromEntries(
    Object.entries(Sheets).map(([name, sheet]) => [name, XLSX.utils.sheet_to_json(sheet)]),
  );
}

export const hyperlinkCell = (text, target) => ({ t: 's', v: text, l: { Target: target } });

/** With no `result`, it is a formula as a program writes it, which no spreadsheet has worked out yet. */
export const formulaCell = (f, result) => (result === undefined ? { t: 'n', f } : { t: 's', v: result, f });

export const csvOf = (rows, delimiter = ',') =>
  rows
    .map((row) =>
      row
        .map((cell) =>
          /["\n]/.test(cell) || cell.includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(delimiter),
    )
    .join('\n');

/** Node can only decode the two-byte encodings, so this turns its decoder round. */
export function encodeLegacy(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const codes = new Map();
  for (let lead = 0x81; lead < 0xff; lead++) {
    for (let trail = 0x40; trail < 0xff; trail++)
      codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return Buffer.from(
    [...text].flatMap((character) => (character < '\x80' ? character.charCodeAt(0) : codes.get(character))),
  );
}

export async function zipOf(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [name, text] of Object.entries(files))
    await writer.add(name, new Uint8ArrayReader(new TextEncoder().encode(text)));
  return Buffer.from(await writer.close());
}

/** An .xlsx whose one sheet has these rows of XML, for what other programs write and SheetJS does not. */
export function workbookOfXml(rows) {
  const file = XLSX.CFB.read(workbookOf({ List: [['']] }), { type: 'buffer' });
  const sheet = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  XLSX.CFB.utils.cfb_add(file, '/xl/worksheets/sheet1.xml', Buffer.from(sheet));
  return XLSX.CFB.write(file, { type: 'buffer', fileType: 'zip' });
}

/** The container of old Office files, and of new ones that have a password. */
export function compoundFileOf(streams) {
  const file = XLSX.CFB.utils.cfb_new();
  for (const [name, bytes] of Object.entries(streams)) XLSX.CFB.utils.cfb_add(file, `/${name}`, bytes);
  return XLSX.CFB.write(file, { type: 'buffer' });
}
