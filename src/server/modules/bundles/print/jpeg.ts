import type { Sharp } from 'sharp';
import type { Leaf } from './types';

/** About 200 dpi on the page. */
const WIDEST = 1600;
/** So that a full page of any kind fits the smallest volume. */
const MAX_BYTES: Record<Leaf['size'], number> = { whole: 2_000_000, half: 1_000_000, phone: 500_000 };

export async function toJpeg(image: Sharp, size: Leaf['size']): Promise<Buffer> {
  for (let width = size === 'phone' ? WIDEST * 0.6 : WIDEST; ; width *= 0.8) {
    const jpeg = await image
      .clone()
      .resize(Math.round(width), Math.round(width * 2.5), { fit: 'inside', withoutEnlargement: true })
      .jpeg({ quality: 82 })
      .toBuffer();
    if (jpeg.length <= MAX_BYTES[size]) return jpeg;
  }
}
