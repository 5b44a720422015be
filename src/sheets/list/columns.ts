import { unreadable } from '../errors';
import { columnName, type GridRow } from '../grid';
import { hasLink, linksOf } from './cell-links';
import type { Header } from './header';
import type { Field } from './headings';

export type Columns = Record<Field, number[]>;

/** For each column, how many of its cells pass the test. In the order of the columns. */
export function countByColumn(
  rows: GridRow[],
  test: (row: GridRow, column: number) => boolean,
): Map<number, number> {
  const counts = new Map<number, number>();
  for (const row of rows) {
    for (const column of row.cells.keys()) {
      if (test(row, column)) counts.set(column, (counts.get(column) ?? 0) + 1);
    }
  }
  return new Map([...counts].sort(([a], [b]) => a - b));
}

function best(columns: number[], score: (column: number) => number): number[] {
  const top = Math.max(...columns.map(score));
  return columns.filter((column) => score(column) === top);
}

const headed = (header: Header | undefined, field: Field) =>
  [...(header?.headings ?? [])].filter(([, heading]) => heading.field === field).map(([column]) => column);

/** Whether taking all of these columns could capture something that the user did not mean. */
function haveDifferentLinks(columns: number[], rows: GridRow[]): boolean {
  return rows.some(({ cells }) => {
    const urls = columns.flatMap((column) => linksOf(cells.get(column)).urls.slice(0, 1));
    return new Set(urls).size > 1;
  });
}

function linkColumns(
  rows: GridRow[],
  header: Header | undefined,
  sheet: string,
  hidden?: Set<number>,
): number[] {
  const counts = countByColumn(rows, ({ cells }, column) => hasLink(cells.get(column)));
  const rank = (column: number) => header?.headings.get(column)?.rank ?? 0;
  const named = headed(header, 'link');
  // An empty "Link" column is still the link column, if the only links are a shop's or in the remarks.
  const isUsed = (column: number) => rows.some(({ cells }) => cells.has(column));
  const strong = named.filter((column) => counts.has(column) || (rank(column) >= 2 && isUsed(column)));
  if (strong.length === 0 && counts.size === 0) return best(named, rank);

  let columns = best(strong, rank);
  if (columns.length === 0) {
    const most = Math.max(...counts.values());
    const all = [...counts.keys()];
    // Several links on the only row are a horizontal list.
    if ((!header && rows.length === 1) || !haveDifferentLinks(all, rows)) return all;
    // A column of notes with only an occasional link is not the link column.
    columns = best(all, (column) => Number(!header?.headings.has(column)));
    columns = best(columns, (column) => Number((counts.get(column) ?? 0) * 2 > most));
  }
  columns = best(columns, (column) => Number(!hidden?.has(column)));
  const isNumbered =
    strong.length > 0 &&
    columns.slice(1).every((column) => /\d\s*$/.test(header?.cells.get(column)?.text ?? ''));
  if (isNumbered || !haveDifferentLinks(columns, rows)) return columns;
  throw unreadable('ambiguous', { columns: columns.map((column) => sheet + columnName(column)).join(', ') });
}

/** With no header, the columns of words are taken in the template's order. Numbers and dates are not names. */
function byPosition(rows: GridRow[], link: number[]): Columns {
  const linked = rows.filter(({ cells }) => link.some((column) => hasLink(cells.get(column))));
  const worded = countByColumn(linked, ({ cells }, column) => /\p{L}/u.test(cells.get(column)?.text ?? ''));
  const others = [...worded.keys()].filter((column) => !link.includes(column));
  return {
    link,
    name: others.slice(0, 1),
    label: others.slice(1, 2),
    remark: others.slice(2),
    case: [],
    client: [],
  };
}

/** `sheet` goes before a column's letter in a message, as in `Sheet2!`. */
export function findColumns(
  rows: GridRow[],
  header: Header | undefined,
  sheet: string,
  hidden?: Set<number>,
): Columns {
  const link = linkColumns(rows, header, sheet, hidden);
  if (!header) return byPosition(rows, link);
  const rank = (column: number) => header.headings.get(column)?.rank ?? 0;
  const pick = (...fields: Field[]) =>
    best(
      fields
        .flatMap((field) => headed(header, field))
        .filter((column) => rank(column) > 0 && !link.includes(column)),
      rank,
    ).slice(0, 1);
  return {
    link,
    name: pick('name'),
    label: pick('label', 'case'),
    remark: headed(header, 'remark'),
    case: pick('case'),
    // The client's name is sealed, so a heading that only ends in the word is not enough.
    client: pick('client').filter((column) => header.headings.get(column)?.isExact),
  };
}
