import { and, eq, isNull } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../../db/database';
import type { Call } from '../../http/call';
import { ApiError } from '../../http/errors';
import { FileReply, requestedRange } from '../../http/file-reply';
import type { Uses } from '../../services';
import {
  attestationById,
  ensurePresent,
  EVIDENCE_ERRORS,
  files,
  findDownloadable,
  findReadable,
  findUndeleted,
  readChecked,
  recordDownload,
  recordViewing,
  UNKNOWN_TYPE,
} from '../evidence';

/** Types that cannot carry a script. HTML and SVG are downloads, except the copy of a page, which we wrote. */
const INLINE_TYPES =
  /^(image\/(png|jpeg|gif|webp|avif|bmp)|(audio|video)\/[\w.-]+|text\/plain|application\/json)(;|$)/;

export const isSafeInPlace = (mediaType: string) => INLINE_TYPES.test(mediaType);

export async function findStoredFile(db: Db, id: string) {
  const [row] = await db
    .select()
    .from(files)
    .where(and(eq(files.id, id), isNull(files.expiresAt)));
  if (!row?.attestationId || row.bytes === null || !row.sha256) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return { ...row, attestationId: row.attestationId, bytes: row.bytes, sha256: row.sha256 };
}

type StoredRow = Awaited<ReturnType<typeof findStoredFile>>;

export const isShownInPlace = ({ mediaType, role }: StoredRow, { query }: Pick<Call<'getFile'>, 'query'>) =>
  !query.download && (role === 'copy' || isSafeInPlace(mediaType));

interface Sending {
  request: FastifyRequest;
  inline: boolean;
  /** The media type, if it is a download. */
  savedAs?: string;
  /** Runs once it is certain that the file will be sent. */
  record: () => Promise<unknown> | undefined;
}

export async function sendFile(
  services: Uses<'blobs' | 'logger'>,
  file: Pick<StoredRow, 'id' | 'name' | 'mediaType' | 'bytes' | 'sha256'>,
  { request, inline, savedAs = UNKNOWN_TYPE, record }: Sending,
) {
  await ensurePresent(services, file);
  const range = requestedRange(request.headers.range, file.bytes);
  await record();
  // A player asks for `bytes=0-`. That is the whole file, so it is still checked against the digest.
  const isPart = range && range.end - range.start + 1 < file.bytes;
  return new FileReply({
    name: file.name,
    mediaType: inline ? file.mediaType : savedAs,
    bytes: file.bytes,
    content: isPart ? services.blobs.read(file.id, range) : readChecked(services, file),
    inline,
    range: range ?? 'all',
  });
}

export async function serveFile(services: Uses<'db' | 'blobs' | 'logger'>, call: Call<'getFile'>) {
  const { db } = services;
  const { caller, request } = call;
  const file = await findStoredFile(db, call.path.id);
  // A picture of a reading copy has no role either. Its copy's viewing is what custody records.
  const isDerived = file.role === null;
  const isThumbnail = isDerived && (await attestationById(db, file.attestationId)).thumbnailId === file.id;
  const inline = isShownInPlace(file, call);
  const find = isThumbnail ? findReadable : inline ? findUndeleted : findDownloadable;
  const { id } = await find(db, caller, { id: file.attestationId });
  const record = () =>
    inline ? recordViewing(db, id, caller.actor) : recordDownload(db, id, caller.actor, file.name);
  return sendFile(services, file, { request, inline, record: () => (isDerived ? undefined : record()) });
}
