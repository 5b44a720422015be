// The picture on a certificate. It is only ever made of what was sealed, never of a copy that a user attached.
import { buffer } from 'node:stream/consumers';
import type { Db } from '../../../db/database';
import type { Uses } from '../../../services';
import { ensurePresent, evidenceFiles, readChecked, type SealedRow } from '../../evidence';
import { describeCopy, hasCopy } from '../../reading';
import { findStoredFile } from '../serve-file';

export interface Picture {
  jpeg: Buffer;
  width: number;
  height: number;
}

const BOX = { width: 800, height: 500 };
const MAX_BYTES = 48_000;
const QUALITIES = [70, 45, 20];
/** Height over width. Of a longer picture only the top is shown, or it would be a thin strip. */
const TALLEST = { page: 0.56, other: 2.3 };

async function findSource(db: Db, row: SealedRow) {
  const files = await evidenceFiles(db, row.id);
  const screenshot = files.find(({ role }) => role === 'screenshot');
  if (screenshot)
    return { id: screenshot.id, tallest: row.device === 'phone' ? TALLEST.other : TALLEST.page };
  // A recording's video opens with the platform's own page, and its thumbnail shows the site.
  if (row.method === 'remoteBrowser' && row.thumbnailId)
    return { id: row.thumbnailId, tallest: TALLEST.page };
  const first = files.find(hasCopy);
  const copy = first && (await describeCopy(db, first.id));
  const blocks = !copy || copy.attached ? [] : copy.blocks;
  // A picture further down a document, such as a logo, does not show the document. A phone's recording opens with a code.
  const id = blocks[row.method === 'guidedRecording' ? Math.floor(blocks.length / 2) : 0]?.picture?.id;
  return id ? { id, tallest: TALLEST.other } : undefined;
}

async function shrink(bytes: Buffer, tallest: number): Promise<Picture | undefined> {
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(bytes).metadata();
  const small = sharp(bytes)
    .extract({ left: 0, top: 0, width, height: Math.min(height, Math.ceil(width * tallest)) })
    .resize({ ...BOX, fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' });
  let picture;
  for (const quality of QUALITIES) {
    const { data, info } = await small.jpeg({ quality }).toBuffer({ resolveWithObject: true });
    picture = { jpeg: data, width: info.width, height: info.height };
    if (data.length <= MAX_BYTES) break;
  }
  return picture;
}

/** Undefined if there is none yet. A picture that cannot be read must not hold back the certificate. */
export async function pictureOf(services: Uses<'db' | 'blobs' | 'logger'>, row: SealedRow) {
  const source = await findSource(services.db, row);
  if (!source) return undefined;
  try {
    const file = await findStoredFile(services.db, source.id);
    await ensurePresent(services, file);
    return await shrink(await buffer(readChecked(services, file)), source.tallest);
  } catch (error) {
    services.logger.warn({ err: error, file: source.id }, "A certificate's picture could not be made");
    return undefined;
  }
}
