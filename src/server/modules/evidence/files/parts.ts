// Content that arrives in numbered parts: a resumable upload, an on-site recording, a remote browser's journal.
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { and, eq, inArray, lt } from 'drizzle-orm';
import type { Joining } from '#generated/types';
import { only, transact, type Db } from '../../../db/database';
import type { Upload } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { DAY, fromNow } from '../../../time';
import type { Owner } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { files, parts } from '../tables';
import { readChecked } from './read';
import { expireFiles, storeFiles, UNKNOWN_TYPE } from './store';

const LIFETIME_MS = 7 * DAY;

const inSet = ({ actorId }: Owner, setId: string) => and(eq(parts.actorId, actorId), eq(parts.setId, setId));
const fileIdsIn = (db: Db, owner: Owner, setId: string) =>
  db.select({ id: parts.fileId }).from(parts).where(inSet(owner, setId));

export async function partsOf(db: Db, owner: Owner, setId: string) {
  const { id, name, bytes, sha256, storedAt } = files;
  const rows = await db
    .select({ index: parts.index, id, name, bytes, sha256, storedAt })
    .from(parts)
    .innerJoin(files, eq(id, parts.fileId))
    .where(inSet(owner, setId))
    .orderBy(parts.index);
  return rows.flatMap(({ bytes, sha256, storedAt, ...row }) =>
    bytes !== null && sha256 && storedAt ? { ...row, bytes, sha256, storedAt } : [],
  );
}

export type StoredPart = Awaited<ReturnType<typeof partsOf>>[number];

/** Durable once it resolves. It replaces an earlier part of that index, and prolongs the life of the rest. */
export async function storePart(
  services: Uses<'db' | 'blobs'>,
  owner: Owner,
  setId: string,
  index: number,
  content: Uint8Array,
  lifetimeMs = LIFETIME_MS,
) {
  const { id: fileId } = only(
    await storeFiles(services, owner, [{ name: `part ${index}`, mediaType: UNKNOWN_TYPE }], () =>
      Readable.from([content]),
    ),
  );
  await transact(services.db, async (tx) => {
    await tx
      .insert(parts)
      .values({ actorId: owner.actorId, setId, index, fileId })
      .onConflictDoUpdate({ target: [parts.actorId, parts.setId, parts.index], set: { fileId } });
    await tx
      .update(files)
      .set({ expiresAt: fromNow(lifetimeMs) })
      .where(
        and(inArray(files.id, fileIdsIn(tx, owner, setId)), lt(files.expiresAt, fromNow(lifetimeMs - DAY))),
      );
  });
}

/** The parts before the first gap. */
export const contiguousParts = (all: StoredPart[]) => all.filter(({ index }, position) => index === position);

/** The parts, if they are exactly those that the client has. */
export async function requireAllParts(
  db: Db,
  owner: Owner,
  setId: string,
  { partCount, partsDigest }: Omit<Joining, 'name'>,
) {
  const stored = contiguousParts(await partsOf(db, owner, setId));
  const digest = createHash('sha256')
    .update(stored.map(({ sha256 }) => sha256).join(''))
    .digest('hex');
  if (stored.length !== partCount || digest !== partsDigest) throw new ApiError(EVIDENCE_ERRORS.partsMissing);
  return stored;
}

export function concatParts(services: Uses<'blobs' | 'logger'>, stored: StoredPart[]): Upload {
  async function* chunks() {
    for (const part of stored) yield* readChecked(services, part) as AsyncIterable<Buffer>;
  }
  return { chunks: chunks(), declaredBytes: stored.reduce((sum, { bytes }) => sum + bytes, 0) };
}

export const expireParts = (db: Db, owner: Owner, setId: string) =>
  expireFiles(db, fileIdsIn(db, owner, setId));
