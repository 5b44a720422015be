import { fill } from '#rules/text';
import { tooManyRows } from '../errors';
import type { Grid } from '../grid';
import type { LinkRow, LinkSheet, SheetLimits } from '../types';
import { findColumns } from './columns';
import { findHeader, isEntry, repeatsHeader, rowHasLink } from './header';
import { problemOf, readRow } from './read-row';
import { TEXTS } from './texts';

function* readGrid({ name, rows }: Grid, isOneOfSeveral: boolean): Generator<Omit<LinkSheet, 'notes'>> {
  const header = findHeader(rows);
  const headerRow = header?.row ?? 0;
  const strays = rows.filter((row) => row.row < headerRow && isEntry(row));
  yield { rows: [], problems: strays.map((row) => problemOf(row, TEXTS.aboveHeader)) };

  const body = rows.filter((row) => row.row > headerRow && !(header && repeatsHeader(row, header)));
  const columns = findColumns(body, header, isOneOfSeveral ? `${name}!` : '');
  for (const row of body) yield readRow(row, columns);
}

/** A cover or a summary is reported once, not row by row. */
function leftOut({ name, rows }: Grid) {
  const message = fill(TEXTS.sheetLeftOut, { sheet: name, count: rows.length });
  return rows.slice(0, 1).map((row) => ({ ...problemOf(row, message), sheet: name }));
}

function markDuplicates(rows: LinkRow[]) {
  const firsts = new Map<string, LinkRow>();
  for (const link of rows) {
    const first = firsts.get(link.url);
    if (first)
      link.duplicateOf = { row: first.row, ...(first.sheet !== undefined && { sheet: first.sheet }) };
    else firsts.set(link.url, link);
  }
}

/** Turns the sheets of a file into its links, and the rows that give none. */
export function listLinks(grids: Grid[], limits: SheetLimits): LinkSheet {
  const filled = grids.filter(({ rows }) => rows.length > 0);
  const linked = filled.filter(({ rows }) => rows.some(rowHasLink));
  const lists = linked.length > 0 ? linked : filled;
  const list: LinkSheet = { rows: [], problems: [], notes: [] };
  for (const grid of lists) {
    const place = lists.length > 1 ? { sheet: grid.name } : {};
    for (const { rows, problems } of readGrid(grid, filled.length > 1)) {
      for (const row of rows) list.rows.push({ ...row, ...place });
      for (const problem of problems) list.problems.push({ ...problem, ...place });
      if (list.rows.length + list.problems.length > limits.maxRows) throw tooManyRows(limits);
    }
  }
  list.problems.push(...filled.filter((grid) => !lists.includes(grid)).flatMap(leftOut));
  markDuplicates(list.rows);
  return list;
}
