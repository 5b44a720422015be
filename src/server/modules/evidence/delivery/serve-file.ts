import { and, eq, isNull } from 'drizzle-orm';
import type { Call } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { FileReply, requestedRange } from '../../../http/file-reply';
import type { Uses } from '../../../services';
import { EVIDENCE_ERRORS } from '../errors';
import { recordDownload, recordViewing } from '../records/custody';
import { findReadable, findReleased, findUndeleted } from '../records/find';
import { files } from '../tables';
import { ensurePresent, readChecked } from './read-file';

/** Types that cannot carry a script. HTML and SVG are only ever downloads. */
const SHOWN_IN_PLACE =
  /^(image\/(png|jpeg|gif|webp|avif|bmp)|(audio|video)\/[\w.-]+|text\/plain|application\/json)(;|$)/;

export async function serveFile(
  services: Uses<'db' | 'blobs' | 'logger'>,
  { caller, path, query, request }: Call<'getFile'>,
) {
  const { db, blobs } = services;
  const [row] = await db
    .select()
    .from(files)
    .where(and(eq(files.id, path.id), isNull(files.expiresAt)));
  if (!row?.attestationId || row.bytes === null || !row.sha256) throw new ApiError(EVIDENCE_ERRORS.notFound);
  const file = { ...row, bytes: row.bytes, sha256: row.sha256 };
  const isThumbnail = row.role === null;
  const inline = !query.download && SHOWN_IN_PLACE.test(row.mediaType);

  const find = isThumbnail ? findReadable : inline ? findUndeleted : findReleased;
  const { id } = await find(db, caller, { id: row.attestationId });
  await ensurePresent(services, file);
  const range = requestedRange(request.headers.range, file.bytes);
  if (!isThumbnail)
    await (inline ? recordViewing(db, id, caller.actor) : recordDownload(db, id, caller.actor, row.name));

  // A player asks for `bytes=0-`. Only a true part cannot be checked against the digest.
  const isPart = range && range.end - range.start + 1 < file.bytes;
  return new FileReply({
    name: row.name,
    mediaType: inline ? row.mediaType : 'application/octet-stream',
    bytes: file.bytes,
    content: isPart ? blobs.read(row.id, range) : readChecked(services, file),
    inline,
    range: range ?? 'all',
  });
}
