import { fill, type Text } from '#rules/text';
import { columnName, type Grid, type GridRow } from '../grid';
import { linksOf } from './cell-links';
import { countByColumn, type Columns } from './columns';
import { cut, oneLine } from './fit';
import type { Header } from './header';
import { TEXTS } from './texts';

const MOST_NAMED = 30;

interface Layout {
  grid: Grid;
  header: Header | undefined;
  columns: Columns;
  /** Goes before a column's letter, as in `Sheet2!`. */
  sheet: string;
}

/** Names the columns whose links are not captured, those that are not imported, and hidden ones that are. */
export function columnNotes(rows: GridRow[], { grid, header, columns, sheet }: Layout): Text[] {
  const nameOf = (column: number) => {
    const heading = cut(oneLine(header?.cells.get(column)?.text ?? ''), 30);
    return sheet + columnName(column) + (heading && ` (${heading})`);
  };
  const about = (text: Text, named: number[]) => {
    const names = [...named.slice(0, MOST_NAMED).map(nameOf), ...(named.length > MOST_NAMED ? ['…'] : [])];
    return named.length > 0 ? [fill(text, { columns: { zh: names.join('、'), en: names.join(', ') } })] : [];
  };

  const isTaken = ({ cells }: GridRow, url: string) =>
    columns.link.some((column) => linksOf(cells.get(column)).urls.includes(url));
  const otherLinks = countByColumn(
    rows,
    (row, column) =>
      !columns.link.includes(column) && linksOf(row.cells.get(column)).urls.some((url) => !isTaken(row, url)),
  );
  const read = new Set(Object.values(columns).flat());
  const filled = [...countByColumn(rows, ({ cells }, column) => Boolean(cells.get(column)?.text)).keys()];
  const linkNotes = [...otherLinks]
    .slice(0, MOST_NAMED)
    .map(([column, count]) => fill(TEXTS.otherLinks, { column: nameOf(column), count }));
  return [
    ...linkNotes,
    ...about(
      TEXTS.columnsLeftOut,
      filled.filter((column) => !read.has(column) && !otherLinks.has(column)),
    ),
    ...about(
      TEXTS.hiddenColumns,
      filled.filter((column) => read.has(column) && grid.hiddenColumns?.has(column)),
    ),
  ];
}
