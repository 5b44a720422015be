import { formatSize } from '#rules/format';
import type { Text } from '#rules/text';
import type { Config } from './config';
import { invalidAt } from './http/errors';

const MAX_PIXELS = 120_000_000;
const PHOTOS = ['jpeg', 'png', 'webp'];

const TEXTS = {
  tooLarge: { zh: '图片超过 {limit} 的上限。', en: 'The picture is over the limit of {limit}.' },
  unreadable: {
    zh: '无法读取这个文件。请使用完整的 {formats} 文件；HEIC 照片等其他格式请先另存为其中一种。',
    en: 'This picture cannot be read. Use a whole {formats} file, and save a HEIC photo or another format as one of those first.',
  },
} satisfies Record<string, Text>;

const USES = {
  /** Large enough to read a card's small print. */
  photo: { accepts: PHOTOS, edge: 2400, names: 'JPEG / PNG / WebP' },
  /** A long screenshot of a chat must stay readable. */
  material: { accepts: PHOTOS, edge: 30_000, names: 'PDF / JPEG / PNG / WebP' },
  found: {
    accepts: [...PHOTOS, 'gif', 'heif', 'tiff'],
    edge: 1200,
    names: 'JPEG / PNG / WebP / GIF / AVIF / TIFF',
  },
  site: { accepts: [...PHOTOS, 'svg'], edge: 1920, names: 'JPEG / PNG / WebP / SVG' },
  branding: { accepts: [...PHOTOS, 'svg'], edge: 1200, names: 'JPEG / PNG / WebP / SVG' },
};

/** Decodes a picture and writes it anew: upright, bounded in size, and without its metadata or anything hidden in it. */
export async function redrawPicture(
  { maxPictureBytes }: Config,
  bytes: Uint8Array,
  use: keyof typeof USES,
  field = 'file',
): Promise<Buffer> {
  if (bytes.length > maxPictureBytes)
    throw invalidAt(field, TEXTS.tooLarge, { limit: formatSize(maxPictureBytes) });
  const { accepts, edge, names } = USES[use];
  const { default: sharp } = await import('sharp');
  try {
    const picture = sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error' }).timeout({ seconds: 20 });
    const { format } = await picture.metadata();
    if (!accepts.includes(format)) throw new Error(format);
    picture
      .rotate()
      .resize({ width: edge, height: edge, fit: 'inside', withoutEnlargement: format !== 'svg' });
    if (use === 'branding') picture.png();
    else if (use === 'site') picture.webp();
    else picture.flatten({ background: 'white' }).jpeg({ quality: 88 });
    return await picture.toBuffer();
  } catch {
    throw invalidAt(field, TEXTS.unreadable, { formats: names });
  }
}
