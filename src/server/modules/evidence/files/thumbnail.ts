import { buffer } from 'node:stream/consumers';
import type { Uses } from '../../../services';
import { ensurePresent, readChecked } from './read';
import type { SavedFile } from './store';

export const THUMBNAIL = { name: 'thumbnail.jpg', mediaType: 'image/jpeg' };
const SIZE = { width: 320, height: 200, position: 'top' };

export async function thumbnailOf(picture: Uint8Array): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(picture).resize(SIZE).flatten({ background: 'white' }).jpeg().toBuffer();
}

export async function makeThumbnail(services: Uses<'blobs' | 'logger'>, picture: SavedFile) {
  await ensurePresent(services, picture);
  return thumbnailOf(await buffer(readChecked(services, picture)));
}
