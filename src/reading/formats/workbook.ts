import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { xlsx } from '../../sheets/xlsx';
import { claimOf } from '../claims';
import type { Draft } from '../draft';
import { COPY } from '../limits';
import { NOTES } from '../notes';
import { PROBLEMS, Unreadable, unsupported } from '../problems';
import type { FileClaims } from '../types';

/** Excel writes its built-in dates in the reader's own order, and the library in America's. */
const BUILT_IN_DATE = /^m\/d\/yy(?!y)/;

export const isXmlWorkbook = (head: string) =>
  /^\s*<[^]*<(\w+:)?Workbook\s[^<>]*office:spreadsheet/.test(head);

function open(source: Buffer | string): WorkBook {
  try {
    return xlsx().read(source, {
      type: typeof source === 'string' ? 'string' : 'buffer',
      dense: true,
      cellHTML: false,
      cellNF: true,
      // Without styles the library does not tell what is hidden, and without stubs it drops a formula that has no result.
      cellStyles: true,
      sheetStubs: true,
      sheetRows: COPY.rows,
    });
  } catch (error) {
    if (/password|encrypt/i.test(String(error))) throw new Unreadable(PROBLEMS.encrypted);
    throw /Cannot find Workbook/i.test(String(error)) ? unsupported('OLE') : error;
  }
}

function displayed(cell: CellObject | undefined, date1904: boolean | undefined, draft: Draft): string {
  if (cell?.v === undefined || cell.t === 'z') {
    if (cell?.f) draft.note(NOTES.uncalculated);
    return cell?.f ? `=${cell.f}` : '';
  }
  const { t, v, w = String(v), z } = cell;
  if (t !== 'n') return w.trim();
  // The General format shows a long number, such as an order's, with an exponent.
  if (z === 'General' && w.includes('E+')) return String(v);
  // The Chinese built-in dates come with no format.
  const format = /^\d+\/\d+\/\d\d\b/.test(w) ? String(z ?? 'm/d/yy') : '';
  if (!BUILT_IN_DATE.test(format)) return w.trim();
  const formats = xlsx().SSF as { format(format: string, value: unknown, options: object): string };
  return formats.format(format.replace(BUILT_IN_DATE, 'yyyy-mm-dd'), v, { date1904 });
}

function rowsOf(sheet: WorkSheet, date1904: boolean | undefined, draft: Draft): string[][] {
  return Object.values(sheet['!data'] ?? [])
    .map((cells) => Array.from(cells ?? [], (cell) => displayed(cell, date1904, draft)))
    .filter((row) => row.some(Boolean));
}

/** Reads XLSX, XLS and ODS from bytes, and Excel's XML from text. */
export function readWorkbook(source: Buffer | string, draft: Draft): FileClaims {
  const { SheetNames, Sheets, Workbook, Props } = open(source);
  if (SheetNames.length === 0) throw new Unreadable(PROBLEMS.damaged);
  draft.note(NOTES.values);
  for (const [index, name] of SheetNames.entries()) {
    const sheet = Sheets[name];
    // The library leaves out a sheet that it could not parse.
    if (!sheet) throw new Unreadable(PROBLEMS.damaged);
    const lines = [...(sheet['!rows'] ?? []), ...(sheet['!cols'] ?? [])];
    if (Workbook?.Sheets?.[index]?.Hidden || lines.some((line) => line?.hidden))
      draft.note(NOTES.hidden, { name: claimOf([name]) ?? '' });
    const whole = sheet['!fullref'] as string | undefined;
    if (whole && xlsx().utils.decode_range(whole).e.r >= COPY.rows) draft.note(NOTES.tableCut);
    draft.addText('heading', name);
    draft.addTable(rowsOf(sheet, Workbook?.WBProps?.date1904, draft));
  }
  return { author: claimOf([Props?.Author]) };
}
