import { readRecords } from '../../sheets/formats/records';
import type { Draft } from '../draft';
import { COPY } from '../limits';

const DELIMITERS = ['\t', ',', ';', '|'];
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;
const SAMPLE_ROWS = 50;

function rowsOf(text: string, delimiter: string, limit: number): string[][] {
  const rows: string[][] = [];
  for (const { fields } of readRecords(text, delimiter)) {
    if (rows.push(fields.map((field) => field.trim())) === limit) break;
  }
  return rows;
}

/** The one that gives the most rows of one width. A title or a decimal comma does not mislead that. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const widths = rowsOf(text, delimiter, SAMPLE_ROWS).map(({ length }) => length);
    const alike = (width: number) => (width > 1 ? widths.filter((other) => other === width).length : 0);
    return Math.max(0, ...widths.map(alike));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Values stay as they are written: no number or date is interpreted. */
export function readCsv(text: string, draft: Draft): void {
  const body = text.replace(SEP_LINE, '');
  // One row more than fits, so that the cut is noted.
  draft.addTable(rowsOf(body, SEP_LINE.exec(text)?.[1] ?? delimiterOf(body), COPY.rows + 1));
}
