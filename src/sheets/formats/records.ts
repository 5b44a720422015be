import { formatNumber } from '#rules/format';
import { overLimit } from '../errors';
import { READING } from '../limits';

export interface TextRecord {
  row: number;
  fields: string[];
}

/** Scripts write this formula with no quotes around it, though it holds commas and quotes. */
const BARE_FORMULA = /=HYPERLINK\("[^"\n]*"(?: *[,;] *"[^"\n]*")?\)/iy;

/** The quoted field that opens at `start`, if it closes where a field may end. */
function quotedField(text: string, start: number, delimiter: string) {
  let close = text.indexOf('"', start + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  let end = close + 1;
  while (text[end] === ' ') end++;
  if (end < text.length && text[end] !== delimiter && text[end] !== '\n') return undefined;
  return { value: text.slice(start + 1, close).replaceAll('""', '"'), end };
}

function readField(text: string, from: number, delimiter: string) {
  let start = from;
  while (text[start] === ' ') start++;
  const quoted = text[start] === '"' ? quotedField(text, start, delimiter) : undefined;
  if (quoted) return quoted;
  BARE_FORMULA.lastIndex = start;
  let end = text[start] === '=' && BARE_FORMULA.test(text) ? BARE_FORMULA.lastIndex : start;
  while (end < text.length && text[end] !== delimiter && text[end] !== '\n') end++;
  return { value: text.slice(from, end).replace(/^ *"(?=[^"]*$)/, ''), end };
}

/**
 * The filled records, numbered as a spreadsheet program would. Unlike in a CSV parser, a quote that is
 * never closed spoils no more than its own field. With `\n` as the delimiter, each line is one field.
 */
export function* readRecords(text: string, delimiter: string): Generator<TextRecord> {
  for (let at = 0, row = 1; at < text.length; row++) {
    const fields: string[] = [];
    do {
      const { value, end } = readField(text, at, delimiter);
      if (fields.push(value) > READING.columns) {
        throw overLimit('columns', { limit: formatNumber(READING.columns, 0) });
      }
      at = end + 1;
    } while (at <= text.length && text[at - 1] !== '\n');
    if (fields.some((field) => field.trim())) yield { row, fields };
  }
}
