import type { Sharp } from 'sharp';
import type { Draft } from '../draft';
import { PICTURE } from '../limits';
import { NOTES } from '../notes';
import { photoClaims } from '../photo-claims';
import { unsupported } from '../problems';
import type { FileClaims } from '../types';
import { checkSize, decodeBmp, decodeHeic, fromPixels, toWebp } from './pixels';

export const PICTURE_FORMATS = ['jpg', 'png', 'apng', 'gif', 'webp', 'avif', 'heic', 'bmp', 'tif'];

/** Only the short side is bounded, so a long screenshot keeps its width, and is cut into parts. */
async function addImage(image: Sharp, draft: Draft, page?: number) {
  const { width, height } = (await image.metadata()).autoOrient;
  checkSize(width, height);
  const scale = Math.min(1, PICTURE.shortSide / Math.min(width, height), PICTURE.width / width);
  const { data, info } = await image
    .autoOrient()
    .resize({ width: Math.max(1, Math.round(width * scale)) })
    .flatten({ background: 'white' })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const step = Math.ceil(info.height / Math.ceil(info.height / PICTURE.height));
  if (scale < 1) draft.note(NOTES.reduced);
  if (step < info.height) draft.note(NOTES.sliced);
  const rowBytes = info.width * info.channels;
  for (let top = 0; top < info.height && (top === 0 || draft.takesPicture()); top += step) {
    const part = data.subarray(top * rowBytes, (top + step) * rowBytes);
    const pixels = { data: part, width: info.width, height: part.length / rowBytes };
    const picture = await toWebp(await fromPixels(pixels, info.channels));
    if (page && top === 0) draft.addPage(page, picture);
    else draft.addPicture(picture);
  }
}

/** Returns the picture's EXIF data, if it lies apart from the pixels. */
export async function addPicture(bytes: Buffer, draft: Draft): Promise<Buffer | undefined> {
  if (!draft.takesPicture()) return undefined;
  if (bytes.toString('latin1', 0, 2) === 'BM') {
    await addImage(await decodeBmp(bytes), draft);
    return undefined;
  }
  const { default: sharp } = await import('sharp');
  // The size is checked by us, so that the problem can name it.
  const open = (page?: number) => sharp(bytes, { page, failOn: 'error', limitInputPixels: false });
  const { format, compression, pages = 1, exif } = await open().metadata();
  if (format === 'svg') throw unsupported('SVG');
  if (format === 'tiff' && pages > 1) {
    let count = 0;
    while (count < pages && draft.takesPicture()) await addImage(open(count), draft, ++count);
    if (count < pages) draft.note(NOTES.pages, { total: pages, count });
    draft.note(NOTES.noText);
    return exif;
  }
  await addImage(compression === 'hevc' ? await decodeHeic(bytes) : open(), draft);
  // sharp does not count the frames of a PNG.
  if (pages > 1 || (format === 'png' && bytes.subarray(0, 256).includes('acTL')))
    draft.note(NOTES.firstFrame);
  return exif;
}

export async function readPicture(bytes: Buffer, draft: Draft): Promise<FileClaims> {
  const exif = await addPicture(bytes, draft);
  // exifr does not find the data by itself in every format, such as WebP.
  const tags = exif?.subarray(exif.toString('latin1', 0, 4) === 'Exif' ? 6 : 0);
  return (await photoClaims(tags ?? bytes)) ?? {};
}
