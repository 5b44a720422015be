import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import type { CellObject, ColInfo, RowInfo, Range, WorkBook, WorkSheet } from '@e965/xlsx';
import { unreadable } from '../errors';
import type { Cell, Grid, GridRow } from '../grid';
import { xlsx } from '../xlsx';
import { readHyperlink } from './hyperlink-formula';

const { utils } = xlsx();

function open(source: Buffer | string): WorkBook {
  try {
    const type = typeof source === 'string' ? 'string' : 'buffer';
    return xlsx().read(source, {
      type,
      dense: true,
      raw: true,
      cellHTML: false,
      // Without styles the library does not tell what is hidden, and without stubs it drops a formula that has no result.
      cellStyles: true,
      sheetStubs: true,
    });
  } catch (error) {
    const reason = error instanceof Error ? error.message : '';
    if (/password|encrypt/i.test(reason)) throw unreadable('encrypted');
    throw unreadable(/Cannot find Workbook|could not find <table>/i.test(reason) ? 'unsupported' : 'damaged');
  }
}

function textOf(cell: CellObject | undefined): string {
  if (cell?.v === undefined || cell.t === 'z') return '';
  // The General format shows a long number, such as a product's id, with an exponent.
  const isShown = cell.t !== 's' && cell.w !== undefined && !/E\+/.test(cell.w);
  return stripVTControlCharacters(String(isShown ? cell.w : cell.v)).trim();
}

/** The library gives the address of an .xlsx hyperlink as bytes, not as text. */
function decodeTarget(target: string): string {
  const bytes = Buffer.from(target, 'latin1');
  const isBytes = !/[^\0-\xff]/.test(target) && isUtf8(bytes);
  return (isBytes ? bytes.toString() : target).replaceAll('&amp;', '&');
}

function toCell(cell: CellObject, data: CellObject[][]): Cell {
  const valueAt = (address: string) => {
    const { r, c } = utils.decode_cell(address);
    return textOf(data[r]?.[c]) || undefined;
  };
  const formula = cell.f ? readHyperlink(cell.f, valueAt) : undefined;
  // A formula that a program wrote has no stored result.
  if (formula) return { text: (cell.t === 's' && textOf(cell)) || formula.text, targets: [formula.target] };
  if (cell.f && (cell.v === undefined || cell.t === 'z')) return { text: `=${cell.f}`, isFormula: true };
  const target = cell.l?.Target;
  if (!target || target.startsWith('#')) return { text: textOf(cell) };
  return { text: textOf(cell), targets: [decodeTarget(target)] };
}

/** Copies a vertically merged cell into each filled row that it covers. */
function fillMerged(rows: Map<number, GridRow>, merges: Range[], lastRow: number) {
  for (const { s: first, e: last } of merges) {
    const cell = rows.get(first.r)?.cells.get(first.c);
    for (let r = first.r + 1; cell && r <= Math.min(last.r, lastRow); r++)
      rows.get(r)?.cells.set(first.c, cell);
  }
}

/** Dragging a row or column shut hides it as well as the command does. */
const isRowHidden = ({ hidden, hpt = Infinity }: RowInfo = {}) => Boolean(hidden) || hpt < 2;
const isColumnHidden = ({ hidden, width = Infinity, wpx = Infinity }: ColInfo) =>
  Boolean(hidden) || width < 0.3 || wpx < 2;

/** Visits the cells that exist, never the range that the sheet declares. */
function rowsOf(sheet: WorkSheet): GridRow[] {
  const data = sheet['!data'] ?? [];
  const rows = new Map<number, GridRow>();
  for (const [r, line] of Object.entries(data)) {
    const cells = Object.entries(line ?? [])
      .map(([c, cell]) => [Number(c), toCell(cell, data)] as const)
      .filter(([, { text, targets }]) => text || targets);
    // A hyperlink often outlives the text of a row that was cleared.
    if (!cells.some(([, { text }]) => text)) continue;
    const isHidden = isRowHidden(sheet['!rows']?.[Number(r)]);
    rows.set(Number(r), { row: Number(r) + 1, cells: new Map(cells), isHidden });
  }
  fillMerged(rows, sheet['!merges'] ?? [], data.length);
  return [...rows.values()];
}

/** Reads .xlsx and .xls from bytes, and tables in HTML or XML from text. */
export function readWorkbook(source: Buffer | string): Grid[] {
  const { SheetNames, Sheets, Workbook } = open(source);
  if (SheetNames.length === 0) throw unreadable('damaged');
  return SheetNames.map((name, index) => {
    const sheet = Sheets[name];
    // The library leaves out a sheet that it could not parse.
    if (!sheet) throw unreadable('damaged');
    const hiddenColumns = new Set(
      sheet['!cols']?.flatMap((column, at) => (isColumnHidden(column) ? at : [])),
    );
    return { name, rows: rowsOf(sheet), isHidden: Boolean(Workbook?.Sheets?.[index]?.Hidden), hiddenColumns };
  });
}
