import { claimOf } from './claims';
import type { FileClaims } from './types';

/** A camera whose clock was never set writes zeros or spaces. */
const EXIF_TIME = /^([1-9]\d{3})[:-](\d\d)[:-](\d\d)[ T]/;

function timeOf(time: unknown, offset: unknown) {
  if (typeof time !== 'string' || !EXIF_TIME.test(time)) return undefined;
  return claimOf([time.replace(EXIF_TIME, '$1-$2-$3 '), offset]);
}

/** What a picture's EXIF data says, from the first bytes of its file. Undefined if it has no tags. */
export async function photoClaims(head: Uint8Array): Promise<FileClaims | undefined> {
  const { default: exifr } = await import('exifr');
  // The library would read a time in the server's own zone. It throws at a format that it does not know.
  const tags = (await exifr.parse(head, { reviveValues: false }).catch(() => undefined)) as
    Record<string, unknown> | undefined;
  if (!tags) return undefined;
  const degrees = [tags.latitude, tags.longitude].filter((value): value is number => Number.isFinite(value));
  return {
    time:
      timeOf(tags.DateTimeOriginal, tags.OffsetTimeOriginal) ??
      timeOf(tags.CreateDate, tags.OffsetTimeDigitized),
    device: claimOf([tags.Make, tags.Model, tags.SerialNumber]),
    position: degrees.length === 2 ? degrees.map((value) => value.toFixed(6)).join(', ') : undefined,
    author: claimOf([tags.Artist, tags.OwnerName, tags.Copyright]),
  };
}
