import type { CellObject, WorkSheet } from '@e965/xlsx';
import type { Table } from './types';
import { xlsx } from './xlsx';

type Value = Table['rows'][number][number];

/** Excel's own limits, in UTF-16 units. It calls a file that passes them damaged. */
const MAX_CELL = 32_767;
const MAX_SHEET_NAME = 31;
const WIDTH = { least: 8, most: 60, sampledRows: 500 };

const cutTo = (text: string, length: number) =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;

const xmlSafe = (text: string) =>
  text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

function toCell(value: Value): CellObject | undefined {
  if (value === undefined || value === '') return undefined;
  if (typeof value === 'number' && Number.isFinite(value)) return { t: 'n', v: value };
  // A text cell is safe here, but CSV has no types: the apostrophe keeps it text when it is saved as that.
  const text = xmlSafe(String(value)).replace(/^(?=\s*[=+\-@＝＋－＠][^])/, "'");
  // In this format _x0041_ stands for a character, so a literal one has its underscore escaped.
  return { t: 's', v: cutTo(text, MAX_CELL).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') };
}

/** A Chinese character is as wide as two letters. */
const widthOf = (value: Value) =>
  String(value ?? '')
    .slice(0, WIDTH.most)
    .replace(/[\u2e80-\uffff]/g, '..').length;

export function toSheet(rows: Value[][], widths: number[]): WorkSheet {
  const last = {
    r: Math.max(0, rows.length - 1),
    c: rows.reduce((most, row) => Math.max(most, row.length - 1), 0),
  };
  return {
    '!data': rows.map((row) => row.map(toCell)),
    '!ref': xlsx().utils.encode_range({ r: 0, c: 0 }, last),
    '!cols': widths.map((wch) => ({ wch })),
  } as WorkSheet;
}

function tableSheet({ headings, rows }: Table): WorkSheet {
  const sample = [headings, ...rows.slice(0, WIDTH.sampledRows)];
  const widths = headings.map((_, column) =>
    Math.min(WIDTH.most, Math.max(WIDTH.least, ...sample.map((row) => widthOf(row[column]) + 2))),
  );
  return toSheet([headings, ...rows], widths);
}

function freeName(wanted: string, taken: string[]): string {
  const legal =
    xmlSafe(wanted)
      .replace(/[\\/?*[\]:\s']+/g, ' ')
      .trim() || 'Sheet';
  // Excel keeps "History" for itself.
  const isTaken = (name: string) =>
    ['History', ...taken].some((other) => other.toLowerCase() === name.toLowerCase());
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const name = cutTo(legal, MAX_SHEET_NAME - suffix.length) + suffix;
    if (!isTaken(name)) return name;
  }
}

export function toBytes(sheets: [name: string, sheet: WorkSheet][]): Uint8Array {
  const { utils, write } = xlsx();
  const book = utils.book_new();
  for (const [name, sheet] of sheets) utils.book_append_sheet(book, sheet, freeName(name, book.SheetNames));
  return write(book, { type: 'buffer', bookType: 'xlsx', compression: true, bookSST: true }) as Uint8Array;
}

/** An .xlsx file with a sheet for each table. */
export function writeWorkbook(tables: Table[]): Uint8Array {
  const atLeastOne = tables.length > 0 ? tables : [{ name: '', headings: [], rows: [] }];
  return toBytes(atLeastOne.map((table) => [table.name, tableSheet(table)]));
}
