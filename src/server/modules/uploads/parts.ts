// A resumable upload sends its file in numbered parts.
import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { and, eq } from 'drizzle-orm';
import type { Part } from '#generated/types';
import type { Call } from '../../http/call';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import type { Owner } from '../accounts';
import { EVIDENCE_ERRORS, files, limitUpload, parts, storePart, type StoredPart } from '../evidence';

const MAX_PART_BYTES = 16 * 2 ** 20;

export const describePart = ({ index, bytes, sha256, storedAt }: Omit<StoredPart, 'id' | 'name'>): Part => ({
  index,
  bytes,
  sha256,
  receivedAt: storedAt.toISOString(),
});

export async function receivePart(
  services: Uses<'db' | 'blobs' | 'config'>,
  owner: Owner,
  setId: string,
  { query: { index, sha256 }, body }: Pick<Call<'uploadPart'>, 'query' | 'body'>,
) {
  const content = await buffer(limitUpload(body, MAX_PART_BYTES));
  if (createHash('sha256').update(content).digest('hex') !== sha256)
    throw new ApiError(EVIDENCE_ERRORS.partDamaged);
  const same = and(
    eq(parts.actorId, owner.actorId),
    eq(parts.setId, setId),
    eq(parts.index, index),
    eq(files.sha256, sha256),
  );
  const find = () =>
    services.db
      .select({ storedAt: files.storedAt })
      .from(parts)
      .innerJoin(files, eq(files.id, parts.fileId))
      .where(same);
  // A repeat keeps the time at which the part first arrived.
  if ((await find()).length === 0) await storePart(services, owner, setId, index, content);
  return describePart({
    index,
    sha256,
    bytes: content.length,
    storedAt: (await find())[0]?.storedAt ?? new Date(),
  });
}
