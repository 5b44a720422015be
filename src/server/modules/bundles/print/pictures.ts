// A leaf as pixels: for the editor, for the comparison table, and in place of a page that has a mask.
import { readFile } from 'node:fs/promises';
import type { PDFDocumentLoadingTask } from 'pdfjs-dist';
import sharp, { type Sharp } from 'sharp';
import type { Area, Mark } from '#generated/types';
import { drawPage, loadPdf } from '#reading';
import { toJpeg } from './jpeg';
import type { Leaf } from './types';

const MASK_COLOUR = '#6b6b6b';
const SHORT_SIDE = 1500;

// A cached picture would keep its file open after the scratch folder has gone.
sharp.cache(false);

/** Pages are asked for one at a time, and a PDF is slow to open. */
let last: { file: string; loading: PDFDocumentLoadingTask } | undefined;

export async function openForDrawing(file: string) {
  if (last?.file !== file) {
    const before = last;
    last = undefined;
    await before?.loading.destroy();
    last = { file, loading: await loadPdf(await readFile(file)) };
  }
  return last.loading.promise;
}

type Source = Pick<Leaf, 'file' | 'index'>;

async function pixelsOf({ file, index }: Source): Promise<Sharp> {
  if (index === undefined) return sharp(file);
  const page = await (await openForDrawing(file)).getPage(index + 1);
  return drawPage(page, SHORT_SIDE).finally(() => page.cleanup());
}

/** Rounded outwards, and kept within the picture. */
function regionOf(area: Area, size: { width: number; height: number }) {
  const span = (start: number, length: number, whole: number) => {
    const from = Math.min(whole - 1, Math.floor(start * whole));
    return [from, Math.max(1, Math.min(whole, Math.ceil((start + length) * whole)) - from)] as const;
  };
  const [[left, width], [top, height]] = [
    span(area.x, area.width, size.width),
    span(area.y, area.height, size.height),
  ];
  return { left, top, width, height };
}

interface Drawing {
  leaf: Source;
  marks?: Mark[];
  area?: Area;
  size?: Leaf['size'];
}

/** A JPEG. The pixels under a mask are overwritten before anything else reads them. */
export async function drawLeaf({ leaf, marks = [], area, size = 'whole' }: Drawing): Promise<Uint8Array> {
  const { data, info } = await (
    await pixelsOf(leaf)
  )
    .removeAlpha()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  for (const mask of marks.filter(({ kind }) => kind === 'mask')) {
    const region = regionOf(mask.area, info);
    for (let row = region.top; row < region.top + region.height; row++) {
      const start = (row * width + region.left) * channels;
      data.fill(MASK_COLOUR.slice(1), start, start + region.width * channels, 'hex');
    }
  }
  const image = sharp(data, { raw: { width, height, channels } });
  return toJpeg(area ? image.extract(regionOf(area, info)) : image, size);
}
