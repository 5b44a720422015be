import { appOnlyKind } from '#rules/links';
import type { GridRow } from '../grid';
import { HEAD_ROWS } from '../limits';
import { hasLink, linksOf } from './cell-links';
import { readHeading, type Heading } from './headings';

export interface Header extends GridRow {
  headings: Map<number, Heading>;
}

export const rowHasLink = ({ cells }: GridRow): boolean => [...cells.values()].some(hasLink);

/** A row that was meant to give a link, usable or not, is neither a title nor the header. */
export const isEntry = (row: GridRow): boolean =>
  rowHasLink(row) ||
  [...row.cells.values()].some((cell) => linksOf(cell).faults.length > 0 || appOnlyKind(cell.text));

function asHeader(row: GridRow): Header {
  const headings = new Map<number, Heading>();
  for (const [column, { text }] of row.cells) {
    const heading = readHeading(text);
    if (heading) headings.set(column, heading);
  }
  return { ...row, headings };
}

/** A title or a row of data can also end in "link", so it takes more to be a header further from the top. */
function scoreOf({ headings, cells }: Header, isAboveLinks: boolean): number {
  const all = [...headings.values()];
  const link = all.filter(({ field }) => field === 'link');
  const exact = all.filter(({ isExact }) => isExact);
  const isCertain = link.length > 0 && (link.some(({ isExact }) => isExact) || all.length > 1);
  if (!isCertain && !(isAboveLinks && link.length + exact.length > 0)) return 0;
  return (link.length > 0 ? 2 : 0) + all.length + exact.length + Math.min(cells.size, 5) / 10;
}

export function findHeader(rows: GridRow[]): Header | undefined {
  let best: Header | undefined;
  let bestScore = 0;
  let isAboveLinks = true;
  for (const row of rows.slice(0, HEAD_ROWS)) {
    if (isEntry(row)) {
      if (best) break;
      isAboveLinks = false;
      continue;
    }
    const header = asHeader(row);
    const score = scoreOf(header, isAboveLinks);
    if (score > bestScore) [best, bestScore] = [header, score];
  }
  return best;
}

/** Lists that were joined, or laid out for printing, have their header more than once. */
export const repeatsHeader = ({ cells }: GridRow, header: Header): boolean =>
  [...header.headings.keys()].every((column) => cells.get(column)?.text === header.cells.get(column)?.text);
