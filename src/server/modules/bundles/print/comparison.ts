// 侵权比对表: the client's work beside the accused copy.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Area } from '#generated/types';
import { linesOf, Paper } from '../../../pdf/paper';
import { BODY_WIDTH, COLOR, PAGE } from '../../../pdf/sheet';
import { drawBox } from './frame';
import { drawLeaf } from './pictures';
import type { MarkedLeaf } from './types';

const GAP = 14;
const WIDTH = (BODY_WIDTH - GAP) / 2;
const TALLEST = 220;
const WHOLE: Area = { x: 0, y: 0, width: 1, height: 1 };
const SMALL_PRINT = '图片取自证据册。比对部位的选取、红框、灰色遮盖和比对意见均出自提交人，平台未作判断。';

export interface Side {
  leaf: MarkedLeaf;
  area?: Area;
  caption: string;
}

interface Table {
  file: string;
  rows: { own: Side; accused: Side; remark: string }[];
}

/** Resolves to where the picture ends. */
async function drawSide(paper: Paper, { leaf, area = WHOLE }: Side, left: number, top: number) {
  const { doc } = paper;
  const jpeg = Buffer.from(await drawLeaf({ leaf, marks: leaf.marks, area, size: 'phone' }));
  const pixels = await sharp(jpeg).metadata();
  const scale = Math.min(WIDTH / pixels.width, TALLEST / pixels.height);
  const [width, height] = [pixels.width * scale, pixels.height * scale];
  const x = left + (WIDTH - width) / 2;
  doc.image(jpeg, x, top, { width, height });
  doc.lineWidth(0.4).rect(x, top, width, height).stroke(COLOR.rule);
  const whole = { width: width / area.width, height: height / area.height };
  const page = { ...whole, x: x - area.x * whole.width, y: top - area.y * whole.height };
  doc.save().rect(x, top, width, height).clip();
  for (const mark of leaf.marks) if (mark.kind === 'box') drawBox(paper, page, mark.area);
  doc.restore();
  return top + height;
}

export async function compare({ file, rows }: Table): Promise<void> {
  const paper = new Paper('侵权比对表', '', '');
  const { doc } = paper;
  paper.write(linesOf(SMALL_PRINT, 'note'));
  for (const [at, { own, accused, remark }] of rows.entries()) {
    const sides = [
      { ...own, left: PAGE.margin, caption: `权利内容：${own.caption}` },
      { ...accused, left: PAGE.margin + WIDTH + GAP, caption: `被诉内容：${accused.caption}` },
    ];
    const captionHeight = Math.max(...sides.map(({ caption }) => paper.heightOf(linesOf(caption), WIDTH)));
    doc.y += 8;
    paper.reserve(captionHeight + TALLEST + 50);
    paper.write(linesOf(`比对 ${at + 1}`, 'section'));
    const top = doc.y;
    let bottom = top;
    for (const side of sides) {
      doc.y = top;
      paper.write(linesOf(side.caption), side.left, WIDTH, 'center');
      bottom = Math.max(bottom, await drawSide(paper, side, side.left, top + captionHeight + 2));
    }
    doc.y = bottom + 6;
    paper.write(linesOf(`比对意见：${remark}`));
    paper.rule(COLOR.rule);
  }
  await writeFile(file, await paper.finish());
}
