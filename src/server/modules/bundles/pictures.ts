import sharp from 'sharp';

const A4 = { portrait: [595.28, 841.89], landscape: [841.89, 595.28] } satisfies Record<
  string,
  [number, number]
>;
export const PICTURE_MARGIN = 32;
/** Enough for print, and small enough for any page to fit the smallest volume. */
const LONGEST_EDGE = 1600;
/** Of a slice's height. A line of text that one page cuts is whole on the next. */
const OVERLAP = 0.06;

export interface PicturePage {
  jpeg: Uint8Array;
  size: [number, number];
  /** ASCII. */
  caption: string;
}

const toJpeg = (picture: sharp.Sharp) =>
  picture
    .resize(LONGEST_EDGE, LONGEST_EDGE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 80 })
    .toBuffer();

/** A screenshot fills the page's width and runs on over as many pages as it needs. A wide one lies across them. */
export async function* screenshotPages(
  content: Buffer,
  caption: string,
  isPhone: boolean,
): AsyncGenerator<PicturePage> {
  const { data, info } = await sharp(content).raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const size = isPhone || width < 900 ? A4.portrait : A4.landscape;
  const shape = isPhone ? 2 : (size[1] - 2 * PICTURE_MARGIN) / (size[0] - 2 * PICTURE_MARGIN);
  const slice = Math.ceil(Math.max(width, 300) * shape);
  const step = Math.ceil(slice * (1 - OVERLAP));
  const count = 1 + Math.max(0, Math.ceil((height - slice) / step));
  for (let index = 0; index < count; index++) {
    const rows = data.subarray(index * step * width * channels, (index * step + slice) * width * channels);
    const raw = { width, channels, height: rows.length / width / channels };
    yield { jpeg: await toJpeg(sharp(rows, { raw })), size, caption: `${caption} (${index + 1}/${count})` };
  }
}

/** An uploaded picture: a long one is a screenshot, and any other takes one page. Nothing if it cannot be read. */
export async function* photoPages(content: Buffer, caption: string): AsyncGenerator<PicturePage> {
  const upright = await sharp(content)
    .rotate()
    .toColourspace('srgb')
    .png({ compressionLevel: 1 })
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
  if (!upright) return;
  const { width, height } = upright.info;
  if (height > 2.5 * width) yield* screenshotPages(upright.data, caption, true);
  else
    yield {
      jpeg: await toJpeg(sharp(upright.data)),
      size: width > height ? A4.landscape : A4.portrait,
      caption,
    };
}
