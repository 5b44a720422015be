import { formatNumber } from '#rules/format';
import { overLimit } from '../errors';
import { READ_LIMITS } from '../limits';

export interface TextRecord {
  row: number;
  fields: string[];
}

/** A spreadsheet's cell holds no more quotes than this, and millions would overflow the stack. */
const QUOTED = ' *"([^"]*(?:""[^"]*){0,32767})" *';
/** Scripts write this formula with no quotes around it, though it holds commas and quotes. */
const BARE_FORMULA = String.raw` *=HYPERLINK\("[^"\n]*"(?: *[,;] *"[^"\n]*")?\)`;

/**
 * The filled records, numbered as a spreadsheet program would. With `\n` as the delimiter, each line is one field.
 * A quote that is never closed spoils only its own field. CSV libraries refuse such a file, or join its later rows.
 */
export function* readRecords(text: string, delimiter: string): Generator<TextRecord> {
  const ends = `\\n\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const field = new RegExp(`(?:${QUOTED}|((?:${BARE_FORMULA})?[^${ends}]*))([${ends}]|$)`, 'giy');
  let [row, fields]: [number, string[]] = [1, []];
  for (const [, quoted, plain = '', end] of text.matchAll(field)) {
    fields.push(quoted?.replaceAll('""', '"') ?? plain.replace(/^ *"(?=[^"]*$)/, ''));
    if (fields.length > READ_LIMITS.columns)
      throw overLimit('columns', { limit: formatNumber(READ_LIMITS.columns, 0) });
    if (end && end !== '\n') continue;
    if (fields.some((value) => value.trim())) yield { row, fields };
    [row, fields] = [row + 1, []];
  }
}
