import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { BODY_WIDTH, COLOR, PAGE, type Line, type Sheet } from './sheet';

const GAP = 8;
const GRID_PADDING = 2;
const TALLEST_ROW = 600;

export interface Column {
  title: string;
  /** Its share of the page's width. */
  share: number;
}

/**
 * Repeats its head on each page, and splits no row that fits on one. A taller row gives its cells one under another.
 * A row of one cell spans the table, as a heading for those below. The last row stays with the height `following`.
 */
export async function writeTable(
  sheet: Sheet,
  columns: Column[],
  rows: Line[][][],
  { hasGrid = false, following = 0 } = {},
) {
  const { doc } = sheet;
  const whole = columns.reduce((sum, { share }) => sum + share, 0);
  const widthsOf = (cells: Line[][]) =>
    cells.length === 1 ? [BODY_WIDTH] : columns.map(({ share }) => (BODY_WIDTH * share) / whole);
  const heightOf = (cells: Line[][]) =>
    Math.max(...widthsOf(cells).map((width, column) => sheet.heightOf(cells[column] ?? [], width - GAP)));
  const head = columns.map(({ title }): Line[] => [{ text: title, style: 'note' }]);

  function writeRow(cells: Line[][], color = COLOR.rule) {
    const [top, height] = [doc.y, heightOf(cells)];
    if (height > TALLEST_ROW) {
      const labelOf = (column: number) => (cells.length > 1 && head[column]) || [];
      sheet.write(cells.flatMap((cell, column) => [...labelOf(column), ...cell]));
      return sheet.rule(color);
    }
    let x = PAGE.margin;
    for (const [column, width] of widthsOf(cells).entries()) {
      doc.y = top + (hasGrid ? GRID_PADDING : 0);
      sheet.write(cells[column] ?? [], x + (hasGrid ? GAP / 2 : 0), width - GAP);
      if (hasGrid)
        doc
          .lineWidth(0.5)
          .rect(x, top, width, height + 2 * GRID_PADDING)
          .stroke(COLOR.muted);
      x += width;
    }
    doc.y = top + height + (hasGrid ? 2 * GRID_PADDING : 0);
    if (!hasGrid) sheet.rule(color);
  }

  const hasHead = columns.some(({ title }) => title);
  for (const [position, cells] of rows.entries()) {
    // Two hundred rows take seconds, during which the server must go on answering.
    await yieldToEventLoop();
    const page = doc.page;
    const together = cells.length < columns.length ? rows.slice(position, position + 2) : [cells];
    const height = together.reduce(
      (sum, row) => sum + heightOf(row) + (hasGrid ? 2 * GRID_PADDING : 0),
      position === rows.length - 1 ? following : 0,
    );
    sheet.reserve(
      Math.min(height, TALLEST_ROW + 2 * GRID_PADDING) + (position === 0 ? heightOf(head) + 5 : 0),
    );
    if (hasHead && (position === 0 || doc.page !== page)) writeRow(head, COLOR.ink);
    writeRow(cells);
  }
}
