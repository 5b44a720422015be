import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { and, inArray, isNull, type SQLWrapper } from 'drizzle-orm';
import { lookup } from 'mime-types';
import type { FileDigests } from '#generated/types';
import { formatSize } from '#rules/format';
import { storeBlobs } from '../../../blobs';
import { idsOf, only, perRow, type Db } from '../../../db/database';
import { createDigester } from '../../../digests/digester';
import type { Upload } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import type { Owner } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { files } from '../tables';

/** How long a stored file waits to become part of an attestation. */
const UNATTACHED_MS = 7 * DAY;

type Chunks = AsyncIterable<Uint8Array>;

export interface SavedFile extends FileDigests {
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
  const chunks = limitUpload(upload, services.config.maxUploadBytes);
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
export function limitUpload({ chunks, declaredBytes = 0 }: Upload, maxBytes: number): Chunks {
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
export async function digestWhile(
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

/** Makes the bytes durable, in two commits however many files there are. They expire unless an attestation takes them. */
export async function storeFiles<File extends { name: string; mediaType: string }>(
  services: Uses<'db' | 'blobs'>,
  { platformId, accountId, actorId }: Owner,
  given: File[],
  open: (file: File) => Chunks,
): Promise<(File & SavedFile & { expiresAt: Date })[]> {
  const shared = { platformId, accountId, actorId, expiresAt: fromNow(UNATTACHED_MS) };
  const drafts = given.map((file) => ({ ...file, id: randomUUID() }));
  const rows = drafts.map((file) => ({
    id: file.id,
    name: file.name,
    mediaType: file.mediaType,
    ...shared,
    file,
  }));
  const saved = await storeBlobs(services, files, rows, async ({ file }, write) => ({
    ...file,
    ...(await digestWhile(open(file), write)),
  }));

  const times = { storedAt: new Date(), expiresAt: fromNow(UNATTACHED_MS) };
  const each = (field: keyof FileDigests) => perRow(files.id, files[field], saved, (file) => file[field]);
  const described = await services.db
    .update(files)
    .set({ bytes: each('bytes'), sha256: each('sha256'), sm3: each('sm3'), ...times })
    .where(inArray(files.id, idsOf(saved)))
    .returning({ id: files.id });
  if (described.length !== saved.length) throw new Error('A file was removed while it was being stored');
  return saved.map((file) => ({ ...file, expiresAt: times.expiresAt }));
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
