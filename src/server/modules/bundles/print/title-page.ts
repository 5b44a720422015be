import { linesOf } from '../../../pdf/paper';
import { drawQr } from '../../../pdf/qr';
import { BODY_WIDTH, COLOR, PAGE, type Sheet } from '../../../pdf/sheet';
import type { TitlePage } from './types';

const [INSET, LABEL_WIDTH, QR_SIZE] = [40, 84, 84];
const SMALL_PRINT_TOP = 680;

/** The longest names that a bundle takes still fit the page. */
export function drawTitlePage(sheet: Sheet, { name, subtitle, facts, smallPrint, link }: TitlePage) {
  const { doc } = sheet;
  const length = [name, ...facts.map(([, value]) => value)].join('').length;
  const isCrowded = length > 300 || name.length > 80;
  const [left, width] = [PAGE.margin + INSET, BODY_WIDTH - 2 * INSET];
  doc.y = isCrowded ? 50 : 140;
  sheet.write(linesOf(name, isCrowded ? 'plain' : 'section'), left, width, 'center');
  doc.y += 16;
  sheet.write(linesOf('证 据 册', 'name'), left, width, 'center');
  doc.y += 8;
  sheet.write(linesOf(subtitle, 'body'), left, width, 'center');
  doc.y += isCrowded ? 12 : 64;
  for (const [label, value] of facts) {
    if (!value) continue;
    const [top, style] = [doc.y, isCrowded ? ('small' as const) : ('body' as const)];
    sheet.write(linesOf(label, style), left, LABEL_WIDTH);
    doc.y = top;
    sheet.write([{ text: value.replace(/\s+/g, ' '), style }], left + LABEL_WIDTH, width - LABEL_WIDTH);
    doc.y += isCrowded ? 2 : 10;
  }
  doc.y = SMALL_PRINT_TOP - 8;
  sheet.rule(COLOR.rule);
  sheet.write(linesOf(smallPrint, 'small'), PAGE.margin, BODY_WIDTH - (link ? QR_SIZE + 16 : 0));
  if (link) drawQr(sheet, link, PAGE.margin + BODY_WIDTH - QR_SIZE, SMALL_PRINT_TOP, QR_SIZE);
}
