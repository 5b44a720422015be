// What a volume itself prints on a page: the header, captions, boxes and the number.
import type { Area } from '#generated/types';
import { COLOR, splitLines, type Line, type Sheet } from '../../../pdf/sheet';
import { A4, BODY, HEADER_TOP, placeSlots, type Box } from './geometry';
import type { VolumePage } from './types';
import { writeWords } from './words';

const BOX_COLOUR = '#e01b1b';
const FOOTER_TOP = BODY.y + BODY.height + 6;
/** No line holds more. Measuring a longer text would only take time. */
const MAX_LETTERS = 300;
const CUT_ADDRESS = '……（网址过长，全文见证据包）';

/** Writes as much as fits in the box, and says with `ending` that there is more. */
function writeWithin(
  sheet: Sheet,
  box: Box,
  { text, style }: Line,
  align: 'left' | 'center' | 'right' = 'left',
  ending = '…',
) {
  const letters = [...splitLines(text).join(' ')];
  const lineOf = (count: number) => [
    { style, text: letters.slice(0, count).join('') + (count < letters.length ? ending : '') },
  ];
  let count = Math.min(letters.length, MAX_LETTERS);
  while (count > 0 && sheet.heightOf(lineOf(count), box.width) > box.height + 2)
    count = Math.floor(count * 0.93);
  sheet.doc.y = box.y;
  sheet.write(lineOf(count), box.x, box.width, align);
}

const across = (y: number, height: number): Box => ({ x: BODY.x, y, width: BODY.width, height });

export function drawBox({ doc }: Sheet, { x, y, width, height }: Box, area: Area) {
  doc
    .lineWidth(1.5)
    .rect(x + area.x * width, y + area.y * height, area.width * width, area.height * height)
    .stroke(BOX_COLOUR);
}

function declarationOf({ slots }: VolumePage) {
  const kinds = new Set(slots.flatMap(({ leaf }) => leaf.marks.map(({ kind }) => kind)));
  const marks = [kinds.has('box') && '红框', kinds.has('mask') && '灰色遮盖'].filter(Boolean);
  return marks.length > 0 ? `本页的${marks.join('和')}为提交人所加，原件中没有。` : '';
}

/** `stamp` names the edition. */
export function drawFooter(sheet: Sheet, number: number | undefined, stamp: string, declaration = '') {
  const third = { ...across(FOOTER_TOP + 2, 13), width: 220 };
  writeWithin(sheet, third, { text: declaration, style: 'note' });
  writeWithin(
    sheet,
    { ...third, x: BODY.x + BODY.width - third.width },
    { text: stamp, style: 'note' },
    'right',
  );
  if (number) writeWithin(sheet, across(FOOTER_TOP, 16), { text: `第 ${number} 页` }, 'center');
}

export function drawPreviewMark(sheet: Sheet) {
  const { doc } = sheet;
  doc.save().fillOpacity(0.14);
  doc
    .rotate(-35, { origin: [A4.width / 2, A4.height / 2] })
    .scale(3, 3, { origin: [A4.width / 2, A4.height / 2] });
  doc.y = A4.height / 2 - 18;
  sheet.write([{ text: '预览稿', style: 'name' }], 0, A4.width, 'center');
  doc.restore();
}

export function drawFrame(sheet: Sheet, page: VolumePage, stamp: string) {
  const { doc } = sheet;
  writeWithin(sheet, across(HEADER_TOP, 16), { text: page.title, style: 'heading' });
  if (page.address) {
    const line: Line = { text: `网址：${page.address}`, style: 'note' };
    writeWithin(sheet, across(doc.y, 24), line, 'left', CUT_ADDRESS);
  }
  writeWithin(sheet, across(doc.y, 13), { text: page.facts, style: 'note' });
  doc
    .lineWidth(0.5)
    .moveTo(BODY.x, BODY.y - 4)
    .lineTo(BODY.x + BODY.width, BODY.y - 4)
    .stroke(COLOR.muted);

  for (const { slot, caption, picture } of placeSlots(page)) {
    const { leaf } = slot;
    writeWithin(sheet, caption, { text: slot.caption, style: 'note' }, 'center');
    const { x, y } = picture;
    const [width, height] = page.isTurned ? [picture.height, picture.width] : [picture.width, picture.height];
    doc
      .save()
      .translate(x, page.isTurned ? y + width : y)
      .rotate(page.isTurned ? -90 : 0);
    if (leaf.index === undefined) doc.image(leaf.file, 0, 0, { width, height });
    writeWords(sheet, leaf.words ?? [], width);
    doc.lineWidth(0.4).rect(0, 0, width, height).stroke(COLOR.rule);
    for (const { kind, area } of leaf.marks)
      if (kind === 'box') drawBox(sheet, { x: 0, y: 0, width, height }, area);
    doc.restore();
  }
  drawFooter(sheet, page.number, stamp, declarationOf(page));
}
