import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { and, eq, inArray, isNull, lt, type SQLWrapper } from 'drizzle-orm';
import { lookup } from 'mime-types';
import pLimit from 'p-limit';
import type { FileDigests } from '#generated/types';
import { formatSize } from '#rules/format';
import { only, transact, type Db } from '../../../db/database';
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
const FILES_AT_ONCE = 3;

type Chunks = AsyncIterable<Uint8Array>;

export interface KeptFile extends FileDigests {
  id: string;
  name: string;
  mediaType: string;
}

export const UNKNOWN_TYPE = 'application/octet-stream';

const mediaTypeOfName = (name: string) => (name.includes('.') && lookup(name)) || UNKNOWN_TYPE;

/** Stores one streamed file for its owner. */
export async function storeUpload(
  services: Uses<'db' | 'blobs' | 'config'>,
  owner: Owner,
  name: string,
  upload: Upload,
  mediaType = mediaTypeOfName(name),
) {
  const chunks = withinLimit(upload, services.config.maxUploadBytes);
  await services.blobs.ensureRoom(upload.declaredBytes ?? 0);
  return only(await storeFiles(services, owner, [{ name, mediaType }], () => chunks));
}

/** The sweep removes them an hour later. */
export const expireFiles = (db: Db, ids: string[] | SQLWrapper, expiresAt = new Date()) =>
  db
    .update(files)
    .set({ expiresAt })
    .where(and(inArray(files.id, ids), isNull(files.attestationId)));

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

/** Makes the bytes durable, in two commits however many files there are. They expire unless an attestation takes them. */
export async function storeFiles<File extends { name: string; mediaType: string }>(
  services: Uses<'db' | 'blobs'>,
  { platformId, accountId, actorId }: Owner,
  given: File[],
  open: (file: File) => Chunks,
): Promise<(File & KeptFile & { expiresAt: Date })[]> {
  const { db, blobs } = services;
  const drafts = given.map((file) => ({ ...file, id: randomUUID() }));
  const shared = { platformId, accountId, actorId, expiresAt: fromNow(UNATTACHED_MS) };
  await db
    .insert(files)
    .values(drafts.map(({ id, name, mediaType }) => ({ id, name, mediaType, ...shared })));

  const fewAtOnce = pLimit(FILES_AT_ONCE);
  const writes = drafts.map((file) =>
    fewAtOnce(async () => ({
      ...file,
      ...(await digesting(open(file), (chunks) => blobs.write(file.id, chunks))),
    })),
  );
  const kept = await Promise.all(writes).catch(async (error: unknown) => {
    await Promise.allSettled(writes);
    // If this fails too, the rows expire like any other.
    for (const { id } of drafts) await removeFile(services, id).catch(() => undefined);
    throw error;
  });

  const times = { storedAt: new Date(), expiresAt: fromNow(UNATTACHED_MS) };
  await transact(db, async (tx) => {
    for (const { id, bytes, sha256, sm3 } of kept) {
      const described = { bytes, sha256, sm3, ...times };
      only(await tx.update(files).set(described).where(eq(files.id, id)).returning({ id: files.id }));
    }
  });
  return kept.map((file) => ({ ...file, expiresAt: times.expiresAt }));
}

/** Nothing can attach an expired file, and the hour's margin covers a transaction that was about to. */
export async function removeExpiredFiles(services: Uses<'db' | 'blobs'>) {
  const isExpired = lt(files.expiresAt, fromNow(-HOUR));
  for (const { id } of await services.db.select({ id: files.id }).from(files).where(isExpired)) {
    await removeFile(services, id);
  }
}

export const storeJson = async (
  services: Uses<'db' | 'blobs'>,
  owner: Owner,
  name: string,
  content: object,
) =>
  only(
    await storeFiles(services, owner, [{ name, mediaType: 'application/json' }], () =>
      Readable.from([Buffer.from(`${JSON.stringify(content, null, 2)}\n`)]),
    ),
  );
