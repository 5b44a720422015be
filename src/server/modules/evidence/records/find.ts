import { and, eq, isNull } from 'drizzle-orm';
import { readPreservationNumber } from '#rules/preservation-number';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownedBy } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, type AttestationRow } from '../tables';

export type Reference = { id: string } | { no: string };

export const withNumber = (typed: string) => eq(attestations.no, readPreservationNumber(typed) ?? '');

/** Another account's evidence is "not found", so that its existence stays private. */
function selectOwned(db: Db, caller: Caller, reference: Reference) {
  const which = 'id' in reference ? eq(attestations.id, reference.id) : withNumber(reference.no);
  return db
    .select()
    .from(attestations)
    .where(and(which, ownedBy(attestations, caller), isNull(attestations.purgedAt)));
}

function found([row]: AttestationRow[]): AttestationRow {
  if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return row;
}

function undeleted(row: AttestationRow): AttestationRow {
  if (row.purgeAt) throw new ApiError(EVIDENCE_ERRORS.deleted);
  return row;
}

export const findOwned = async (db: Db, caller: Caller, reference: Reference) =>
  found(await selectOwned(db, caller, reference));

export const findUndeleted = (db: Db, caller: Caller, reference: Reference) =>
  findOwned(db, caller, reference).then(undeleted);

/** For a write. The row stays as read, so requests that race take turns and each sees the last one's result. */
export const lockOwned = async (tx: Tx, caller: Caller, id: string) =>
  found(await selectOwned(tx, caller, { id }).for('no key update'));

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
  const row = await findUndeleted(db, caller, reference);
  if (!isSealed(row)) throw new ApiError(EVIDENCE_ERRORS.notSealed);
  if (row.status === 'awaitingConfirmation') throw new ApiError(EVIDENCE_ERRORS.notConfirmed);
  return row;
}
