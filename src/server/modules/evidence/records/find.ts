import { and, eq, gt, inArray, isNull, or, type SQL } from 'drizzle-orm';
import { readPreservationNumber } from '#rules/preservation-number';
import { only, type Db, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownedBy } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, openings, type AttestationRow } from '../tables';

export type Reference = { id: string } | { no: string };

export const withNumber = (typed: string) => eq(attestations.no, readPreservationNumber(typed) ?? '');

/** Another account's evidence is "not found", so that its existence stays private. */
function selectAmong(db: Db, among: SQL | undefined, reference: Reference) {
  const which = 'id' in reference ? eq(attestations.id, reference.id) : withNumber(reference.no);
  return db
    .select()
    .from(attestations)
    .where(and(which, among, isNull(attestations.purgedAt)));
}

function found([row]: AttestationRow[]): AttestationRow {
  if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return row;
}

function undeleted(row: AttestationRow): AttestationRow {
  if (row.purgeAt) throw new ApiError(EVIDENCE_ERRORS.deleted);
  return row;
}

export const isOpenTo = ({ actor, role }: Caller) =>
  and(eq(openings.staffId, actor.id), eq(openings.role, role), gt(openings.expiresAt, new Date()));

/** For a read: the caller's own evidence, or what they have opened. */
export async function findReadable(db: Db, caller: Caller, reference: Reference) {
  const opened = db.select({ id: openings.attestationId }).from(openings).where(isOpenTo(caller));
  return found(
    await selectAmong(db, or(ownedBy(attestations, caller), inArray(attestations.id, opened)), reference),
  );
}

/** For a worker. */
export const attestationById = async (db: Db, id: string) =>
  only(await db.select().from(attestations).where(eq(attestations.id, id)));

/** For the operator, whoever holds it. */
export const findOnPlatform = async (db: Db, platformId: string, reference: Reference) =>
  found(await selectAmong(db, eq(attestations.platformId, platformId), reference));

export const findUndeleted = (db: Db, caller: Caller, reference: Reference) =>
  findReadable(db, caller, reference).then(undeleted);

/** Not for staff who have opened it. */
export const findOwned = async (db: Db, caller: Caller, id: string) =>
  found(await selectAmong(db, ownedBy(attestations, caller), { id }));

/** For a write. The row stays as read, so requests that race take turns and each sees the last one's result. */
export const lockOwned = async (tx: Tx, caller: Caller, id: string) =>
  found(await selectAmong(tx, ownedBy(attestations, caller), { id }).for('no key update'));

export const lockUndeleted = (tx: Tx, caller: Caller, id: string) =>
  lockOwned(tx, caller, id).then(undeleted);

export type SealedRow = AttestationRow & {
  manifest: string;
  manifestSha256: string;
  logEntryId: number;
  sealedAt: Date;
};

/** `sealedAt` is written last, so it implies the other three. */
export const isSealed = (row: AttestationRow): row is SealedRow => row.sealedAt !== null;

/** Evidence whose downloads are open. */
export async function findReleased(db: Db, caller: Caller, reference: Reference): Promise<SealedRow> {
  return released(await findUndeleted(db, caller, reference));
}

export function released(row: AttestationRow): SealedRow {
  if (!isSealed(row)) throw new ApiError(EVIDENCE_ERRORS.notSealed);
  if (row.status === 'awaitingConfirmation') throw new ApiError(EVIDENCE_ERRORS.notConfirmed);
  if (row.status === 'awaitingPayment') throw new ApiError(EVIDENCE_ERRORS.notPaid);
  return row;
}
