import { mayContinue, type Doubt } from '#rules/links';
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
/** A code fence, or the rule under a table's header, as chat programs write them. */
const MARKDOWN = /^\s*(```\w*\s*|:?-{3}[\s:-]*)$/;
const PLAIN_LINK = /^\s*(https?:\/\/|[\w.-]+\.[a-z]+\/)\S+$/i;

/** Words after a comma, semicolon or bar at the end of a path. */
const TRAILING_WORDS = /[,;|，；]\p{L}[^/=.\s]*$/u;

const headerOf = (records: TextRecord[]) =>
  records
    .slice(0, HEAD_ROWS)
    .find(({ fields }) => fields.length > 1 && fields.some((field) => readHeading(field)?.field === 'link'));

function usualWidth(records: TextRecord[]): number {
  const widths = records.map(({ fields }) => fields.length).sort((a, b) => a - b);
  return widths[Math.floor((widths.length - 1) / 2)] ?? 0;
}

/** A link with an unquoted comma spills into further fields, which makes its row too wide. */
function rejoinLink(fields: string[], width: number, delimiter: string): string[] {
  const at = fields.findIndex((field) => PLAIN_LINK.test(field));
  if (fields.length <= width || at < 0 || delimiter === '\t') return fields;
  const spare = fields.slice(at + 1, at + 1 + fields.length - width);
  const firstOther = spare.findIndex(
    (piece) => !/^[!-~]+$/.test(piece) && !mayContinue(fields[at] ?? '', piece),
  );
  const end = at + 1 + (firstOther < 0 ? spare.length : firstOther);
  return fields.toSpliced(at, end - at, fields.slice(at, end).join(delimiter));
}

/** Unless the row is as wide as a header, a delimiter beside its link was only guessed to be one, or not to be. */
function doubtAbout(field: string, next: string | undefined, delimiter: string): Doubt | undefined {
  if (delimiter === '\t' || !PLAIN_LINK.test(field)) return undefined;
  const words = TRAILING_WORDS.exec(field.slice(-300))?.[0];
  if (words && !field.includes('?')) return { words, isTaken: true };
  return next && mayContinue(field, next) ? { words: delimiter + next, isTaken: false } : undefined;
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
    if (MARKDOWN.test(record.fields.join(' '))) continue;
    if (records.push(record) > limits.maxRows + HEAD_ROWS) throw tooManyRows(limits);
  }
  const header = headerOf(records);
  const width = header?.fields.length ?? usualWidth(records);
  const rows = records.map(({ row, fields }) => {
    const cells = rejoinLink(fields, width, delimiter).map((field, at, all): Cell => {
      const doubt =
        fields.length === header?.fields.length ? undefined : doubtAbout(field, all[at + 1], delimiter);
      return { ...toCell(field), doubt };
    });
    return { row, cells: new Map([...cells.entries()].filter(([, cell]) => cell.text)) };
  });
  return { name: '', rows: rows.filter(({ cells }) => cells.size > 0) };
}
