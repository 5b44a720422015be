import { fill, type Text } from '#rules/text';
import { tooManyRows } from '../errors';
import type { Grid } from '../grid';
import type { LinkSheet, SheetLimits } from '../types';
import { columnNotes } from './column-notes';
import { findColumns } from './columns';
import { mergeDuplicates } from './duplicates';
import { findHeader, isEntry, repeatsHeader, rowHasLink } from './header';
import { problemOf, readRow } from './read-row';
import { TEXTS } from './texts';

function* readGrid(grid: Grid, isOneOfSeveral: boolean): Generator<Partial<LinkSheet>> {
  const { name, rows } = grid;
  const header = findHeader(rows);
  const headerRow = header?.row ?? 0;
  const aboveHeader = rows.filter((row) => row.row < headerRow && isEntry(row));
  yield { problems: aboveHeader.map((row) => problemOf(row, TEXTS.aboveHeader)) };

  const body = rows.filter((row) => row.row > headerRow && !(header && repeatsHeader(row, header)));
  const sheet = isOneOfSeveral ? `${name}!` : '';
  const columns = findColumns(body, header, sheet, grid.hiddenColumns);
  // Whoever filters a list means the rows that they see, and each capture is paid for.
  for (const row of body)
    yield row.isHidden ? { problems: [problemOf(row, TEXTS.hiddenRow)] } : readRow(row, columns);

  const shown = body.filter(({ isHidden }) => !isHidden);
  const hidden = body.filter(({ isHidden }) => isHidden);
  const [first] = hidden;
  if (first) yield { notes: [fill(TEXTS.hiddenRows, { count: hidden.length, first: sheet + first.row })] };
  if (columns.link.length > 0) yield { notes: columnNotes(shown, { grid, header, columns, sheet }) };
}

function whyLeftOut({ name, rows, isHidden }: Grid): Text {
  const linked = rows.filter(rowHasLink).length;
  return isHidden
    ? fill(TEXTS.hiddenSheet, { sheet: name, count: rows.length, linked })
    : fill(TEXTS.sheetLeftOut, { sheet: name, count: rows.length });
}

/** Turns the sheets of a file into its links, the rows that give none, and what else was left out. */
export function listLinks(grids: Grid[], limits: SheetLimits): LinkSheet {
  const filled = grids.filter(({ rows }) => rows.length > 0);
  const shown = filled.filter(({ isHidden }) => !isHidden);
  const linked = shown.filter(({ rows }) => rows.some(rowHasLink));
  const lists = linked.length > 0 ? linked : shown;
  const list: LinkSheet = { rows: [], problems: [], notes: [] };
  for (const grid of lists) {
    const place = lists.length > 1 ? { sheet: grid.name } : {};
    for (const { rows = [], problems = [], notes = [] } of readGrid(grid, shown.length > 1)) {
      for (const row of rows) list.rows.push({ ...row, ...place });
      for (const problem of problems) list.problems.push({ ...problem, ...place });
      list.notes.push(...notes);
      if (list.rows.length + list.problems.length > limits.maxRows) throw tooManyRows(limits);
    }
  }
  // A cover, a summary or a hidden sheet is reported once, not row by row.
  for (const grid of filled.filter((one) => !lists.includes(one))) {
    const message = whyLeftOut(grid);
    list.problems.push(
      ...grid.rows.slice(0, 1).map((row) => ({ ...problemOf(row, message), sheet: grid.name })),
    );
    if (grid.isHidden) list.notes.push(message);
  }
  mergeDuplicates(list.rows);
  return list;
}
