import { tooManyRows } from '../errors';
import type { Cell, Grid } from '../grid';
import { HEAD_ROWS } from '../limits';
import { readHeading } from '../list/headings';
import type { SheetLimits } from '../types';
import { findDelimiter } from './find-delimiter';
import { readHyperlink } from './hyperlink-formula';
import { readRecords, type TextRecord } from './records';

const SEP_LINE = /^"?sep=(.)"?[,;\t ]*(?:\n|$)/i;
const FORMULA = /^=\s*(?:[a-z_.]+\(|"[^"]*"\s*&)/i;
const PLAIN_LINK = /^\s*(https?:\/\/|[\w.-]+\.[a-z]+\/)\S+$/i;

/** How many fields a row should have: the header's, or else the most common number. */
function widthOf(records: TextRecord[]): number {
  const header = records
    .slice(0, HEAD_ROWS)
    .find(({ fields }) => fields.length > 1 && fields.some((field) => readHeading(field)?.field === 'link'));
  if (header) return header.fields.length;
  const widths = records.map(({ fields }) => fields.length).sort((a, b) => a - b);
  return widths[Math.floor((widths.length - 1) / 2)] ?? 0;
}

/** A link with an unquoted comma spills into further fields, which makes its row too wide. */
function rejoinLink(fields: string[], width: number, delimiter: string): string[] {
  const at = fields.findIndex((field) => PLAIN_LINK.test(field));
  if (fields.length <= width || at < 0 || delimiter === '\t') return fields;
  const spare = fields.slice(at + 1, at + 1 + fields.length - width);
  const firstOther = spare.findIndex((piece) => !/^[!-~]+$/.test(piece));
  const end = at + 1 + (firstOther < 0 ? spare.length : firstOther);
  return fields.toSpliced(at, end - at, fields.slice(at, end).join(delimiter));
}

function toCell(field: string): Cell {
  const text = field.trim();
  const hyperlink = text.startsWith('=') ? readHyperlink(text, () => undefined) : undefined;
  if (hyperlink) return { text: hyperlink.text, targets: [hyperlink.target] };
  if (FORMULA.test(text)) return { text, isFormula: true };
  // Exports write ="…" to keep a spreadsheet program from reading a value as a number.
  return { text: text.replace(/^="([^"]*)"$/, '$1') };
}

/** Reads CSV, TSV and plain lines. A `sep=` line is not a row, because Excel does not show it. */
export function readDelimited(whole: string, limits: SheetLimits): Grid {
  const text = whole.replace(SEP_LINE, '');
  const delimiter = SEP_LINE.exec(whole)?.[1] ?? findDelimiter(text);
  const records: TextRecord[] = [];
  for (const record of readRecords(text, delimiter)) {
    if (records.push(record) > limits.maxRows + HEAD_ROWS) throw tooManyRows(limits);
  }
  const width = widthOf(records);
  const rows = records.map(({ row, fields }) => {
    const cells = rejoinLink(fields, width, delimiter).map(toCell);
    return { row, cells: new Map([...cells.entries()].filter(([, cell]) => cell.text)) };
  });
  return { name: '', rows: rows.filter(({ cells }) => cells.size > 0) };
}
