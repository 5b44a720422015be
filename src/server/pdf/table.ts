import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { BODY_WIDTH, COLOR, PAGE, type Line, type Sheet } from './sheet';

const GAP = 8;
const TALLEST_ROW = 600;

export interface Column {
  title: string;
  /** Its share of the page's width. */
  share: number;
}

/** Repeats its head on each page, and splits no row that fits on one. A taller row gives its cells one under another. */
export async function writeTable(sheet: Sheet, columns: Column[], rows: Line[][][]) {
  const { doc } = sheet;
  const whole = columns.reduce((sum, { share }) => sum + share, 0);
  const widths = columns.map(({ share }) => (BODY_WIDTH * share) / whole);
  const heightOf = (cells: Line[][]) =>
    Math.max(...widths.map((width, column) => sheet.heightOf(cells[column] ?? [], width - GAP)));
  const head = columns.map(({ title }): Line[] => [{ text: title, style: 'note' }]);

  function writeRow(cells: Line[][], color = COLOR.rule) {
    const [top, height] = [doc.y, heightOf(cells)];
    if (height > TALLEST_ROW) {
      sheet.write(cells.flatMap((cell, column) => [...(head[column] ?? []), ...cell]));
    } else {
      let x = PAGE.margin;
      for (const [column, width] of widths.entries()) {
        doc.y = top;
        sheet.write(cells[column] ?? [], x, width - GAP);
        x += width;
      }
      doc.y = top + height;
    }
    sheet.rule(color);
  }

  for (const [position, cells] of rows.entries()) {
    // Two hundred rows take seconds, during which the server must go on answering.
    await yieldToEventLoop();
    const page = doc.page;
    sheet.reserve(Math.min(heightOf(cells), TALLEST_ROW) + (position === 0 ? heightOf(head) + 5 : 0));
    if (position === 0 || doc.page !== page) writeRow(head, COLOR.ink);
    writeRow(cells);
  }
}
