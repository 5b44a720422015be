import { eq, lt } from 'drizzle-orm';
import type { FileDigests } from '#generated/types';
import { formatSize } from '#rules/format';
import { only } from '../../../db/database';
import { createDigester } from '../../../digests/digester';
import type { Upload } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { DAY, fromNow, HOUR } from '../../../time';
import type { Owner } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { files } from '../tables';

/** How long a stored file waits to become part of an attestation. */
const UNATTACHED_MS = 7 * DAY;

type Chunks = AsyncIterable<Uint8Array>;

export interface KeptFile extends FileDigests {
  id: string;
  name: string;
  mediaType: string;
}

/** Refuses an empty or oversized upload, before reading it if its size was declared. */
export function withinLimit({ chunks, declaredBytes = 0 }: Upload, maxBytes: number): Chunks {
  const tooLarge = () => new ApiError(EVIDENCE_ERRORS.fileTooLarge, { limit: formatSize(maxBytes) });
  if (declaredBytes > maxBytes) throw tooLarge();
  return (async function* () {
    let bytes = 0;
    for await (const chunk of chunks) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw tooLarge();
      yield chunk;
    }
    if (bytes === 0) throw new ApiError(EVIDENCE_ERRORS.emptyFile);
  })();
}

/** Digests the chunks on their way to `consume`. */
export async function digesting(
  chunks: Chunks,
  consume: (chunks: Chunks) => Promise<void>,
): Promise<FileDigests> {
  const digester = createDigester();
  let bytes = 0;
  async function* counted() {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      await digester.update(chunk);
      yield chunk;
    }
  }
  try {
    await consume(counted());
  } catch (error) {
    await digester.finish();
    throw error;
  }
  return { bytes, ...(await digester.finish()) };
}

/** The row goes last, so that no blob is ever unaccounted for. */
async function removeFile({ db, blobs }: Uses<'db' | 'blobs'>, id: string) {
  await blobs.remove(id);
  await db.delete(files).where(eq(files.id, id));
}

/** Makes the bytes durable. They expire unless an attestation takes them. */
export async function storeFile(
  services: Uses<'db' | 'blobs'>,
  owner: Owner,
  file: { name: string; mediaType: string },
  chunks: Chunks,
): Promise<KeptFile & { expiresAt: Date }> {
  const { db, blobs } = services;
  const { platformId, accountId, actorId } = owner;
  const described = { name: file.name, mediaType: file.mediaType };
  const draft = { ...described, platformId, accountId, actorId, expiresAt: fromNow(UNATTACHED_MS) };
  const { id } = only(await db.insert(files).values(draft).returning({ id: files.id }));
  const digests = await digesting(chunks, (counted) => blobs.write(id, counted)).catch(
    async (error: unknown) => {
      // If this fails too, the row expires like any other.
      await removeFile(services, id).catch(() => undefined);
      throw error;
    },
  );
  const expiresAt = fromNow(UNATTACHED_MS);
  only(
    await db
      .update(files)
      .set({ ...digests, storedAt: new Date(), expiresAt })
      .where(eq(files.id, id))
      .returning({ id: files.id }),
  );
  return { id, ...described, ...digests, expiresAt };
}

/** Nothing can attach an expired file, and the hour's margin covers a transaction that was about to. */
export async function removeExpiredFiles(services: Uses<'db' | 'blobs'>) {
  const isExpired = lt(files.expiresAt, fromNow(-HOUR));
  for (const { id } of await services.db.select({ id: files.id }).from(files).where(isExpired)) {
    await removeFile(services, id);
  }
}
