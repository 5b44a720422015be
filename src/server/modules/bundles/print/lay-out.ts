// Turns an exhibit's parts into leaves. The editor and a build both call this, so a mark lands where it was drawn.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { fill, type Text } from '#rules/text';
import { A4, BODY, HALF_SHAPE, SHAPE } from './geometry';
import { toJpeg } from './jpeg';
import { keyOf } from './keys';
import { openForDrawing } from './pictures';
import { contentOf } from './resources';
import { imageOf, slicesOf } from './slices';
import type { Leaf, Part, PicturePart, TextPart } from './types';
import { typeset } from './typeset';

const NUMBERED = { zh: '{label}（{number}/{count}）', en: '{label} ({number}/{count})' };
const POINTS_A_PIXEL = 0.75;

const numbered = (label: Text, number: number, count: number) =>
  count > 1 ? fill(NUMBERED, { label, number, count }) : label;

/** Computers' screens are 1280 pixels wide, or 1366 and more. So are a few phones', which one screen's shape gives away. */
function lookOf(width: number, shape: number): PicturePart['look'] {
  if (shape < 1.7) return 'photo';
  const isOneScreen = width <= 1600 && shape > 1.95 && shape < 2.4;
  return isOneScreen || (width < 1366 && width !== 1280) ? 'phone' : 'desktop';
}

async function pictureLeaves(folder: string, part: PicturePart): Promise<Leaf[]> {
  const { id, files, label, address } = part;
  const sizes = await Promise.all(files.map((file) => sharp(file).metadata()));
  const [width = 1, height] = [sizes[0]?.width, sizes.reduce((sum, size) => sum + size.height, 0)];
  const look = part.look === 'unknown' ? lookOf(width, height / width) : part.look;
  const tallest =
    look === 'phone'
      ? Math.max(width, 320) * SHAPE.phone
      : look === 'desktop'
        ? Math.max(width, BODY.width / POINTS_A_PIXEL) * SHAPE.desktop
        : Math.max(width * 2.5, 1000);
  const leaves: Leaf[] = [];
  let top = 0;
  for await (const rows of slicesOf(files, Math.floor(tallest))) {
    const image = imageOf(rows);
    const { height: tall } = await image.metadata();
    const isHalf = look !== 'scan' && tall / Math.max(width, BODY.width / POINTS_A_PIXEL) <= HALF_SHAPE;
    const size = look === 'phone' ? 'phone' : isHalf ? 'half' : 'whole';
    const file = join(folder, `${randomUUID()}.jpg`);
    await writeFile(file, await toJpeg(image, size));
    const key = part.key ?? keyOf(leaves.length + 1, `${id} ${top} ${tall}`);
    leaves.push({
      key,
      label,
      address,
      size,
      file,
      isPaper: look === 'scan',
      isStill: part.still !== undefined,
      width: width * POINTS_A_PIXEL,
      height: tall * POINTS_A_PIXEL,
    });
    top += tall;
  }
  return leaves.map((leaf, at) => ({ ...leaf, label: numbered(label, at + 1, leaves.length) }));
}

async function pdfLeaves({ id, label, address }: Part, file: string): Promise<Leaf[]> {
  const pdf = await openForDrawing(file);
  const leaves: Leaf[] = [];
  for (let index = 0; index < pdf.numPages; index++) {
    // A page that cannot be read keeps its place, and can be left out.
    const page = await pdf.getPage(index + 1).catch(() => undefined);
    const { width, height } = page?.getViewport({ scale: 1 }) ?? A4;
    const place = { key: keyOf(index + 1, id), label: numbered(label, index + 1, pdf.numPages) };
    leaves.push({ ...place, address, width, height, size: 'whole', isPaper: true, file, index });
  }
  return leaves;
}

async function textLeaves(folder: string, part: TextPart) {
  const { pdf, note } = await typeset(folder, part);
  const file = join(folder, `${randomUUID()}.pdf`);
  await writeFile(file, pdf);
  const pages = (await PDFDocument.load(pdf)).getPages();
  const leaves = pages.map((page, index): Leaf => ({
    key: keyOf(index + 1, part.id, contentOf(page.node.Contents())),
    label: numbered(part.label, index + 1, pages.length),
    ...{ address: part.address, ...A4, size: 'whole', file, index },
  }));
  return { leaves, note };
}

/** The notes say what was too long to lay out. */
export async function layOut({ folder, parts }: { folder: string; parts: Part[] }) {
  const leaves: Leaf[] = [];
  const notes: Text[] = [];
  for (const part of parts) {
    if (part.kind === 'picture') leaves.push(...(await pictureLeaves(folder, part)));
    else if (part.kind === 'pdf') leaves.push(...(await pdfLeaves(part, part.file)));
    else {
      const text = await textLeaves(folder, part);
      leaves.push(...text.leaves);
      if (text.note) notes.push(text.note);
    }
  }
  return { leaves, notes };
}
