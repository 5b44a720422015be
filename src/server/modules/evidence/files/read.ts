import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { EVIDENCE_ERRORS } from '../errors';

interface Expected {
  id: string;
  name: string;
  bytes: number;
  sha256: string;
}

/** Catches a lost or cut file while an error can still be sent. */
export async function ensurePresent({ blobs }: Uses<'blobs'>, { id, name, bytes }: Expected) {
  if ((await blobs.size(id)) !== bytes) throw new ApiError(EVIDENCE_ERRORS.fileDamaged, { name });
}

/** Holds the last chunk back until the digest is known, so that a damaged file never arrives looking whole. */
export function readChecked(
  { blobs, logger }: Uses<'blobs' | 'logger'>,
  { id, name, sha256 }: Expected,
): Readable {
  async function* chunks() {
    const hash = createHash('sha256');
    let held: Buffer | undefined;
    for await (const chunk of blobs.read(id) as AsyncIterable<Buffer>) {
      if (held) yield held;
      hash.update(chunk);
      held = chunk;
    }
    if (hash.digest('hex') !== sha256) {
      logger.error({ blob: id }, 'A stored file no longer matches its digest');
      throw new ApiError(EVIDENCE_ERRORS.fileDamaged, { name });
    }
    if (held) yield held;
  }
  return Readable.from(chunks(), { objectMode: false });
}
