import { buffer } from 'node:stream/consumers';
import type { Disclosure, StoredFile } from '#generated/types';
import { plainLine, truncate } from '#rules/format';
import type { Uses } from '../../../services';

/** Cameras write their notes before the picture. */
const HEAD_BYTES = 4 * 1024 * 1024;
const MAX_LENGTH = 200;

function lineOf(...values: unknown[]) {
  const line = values.filter((value) => typeof value === 'string').join(' ');
  return truncate(plainLine(line.trim()), MAX_LENGTH) || undefined;
}

/** What a picture's EXIF data says of whoever took it. */
export async function describePhoto(
  { blobs }: Uses<'blobs'>,
  file: StoredFile | undefined,
): Promise<Disclosure['photo']> {
  if (!file?.mediaType.startsWith('image/')) return undefined;
  const { default: exifr } = await import('exifr');
  const head = await buffer(blobs.read(file.id, { start: 0, end: Math.min(file.bytes, HEAD_BYTES) - 1 }));
  // The library throws at a format that it does not know.
  const tags = (await exifr.parse(head).catch(() => undefined)) as Record<string, unknown> | undefined;
  if (!tags) return undefined;
  const degrees = [tags.latitude, tags.longitude].filter((value): value is number => Number.isFinite(value));
  return {
    position: degrees.length === 2 ? degrees.map((value) => value.toFixed(6)).join(', ') : undefined,
    camera: lineOf(tags.Make, tags.Model, tags.SerialNumber),
    author: lineOf(tags.Artist, tags.OwnerName, tags.Copyright),
  };
}
