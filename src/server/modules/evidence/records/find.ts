import { and, eq, isNull } from 'drizzle-orm';
import { readPreservationNumber } from '#rules/preservation-number';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownedBy } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, type AttestationRow } from '../tables';

export type Reference = { id: string } | { no: string };

export const withNumber = (typed: string) => eq(attestations.no, readPreservationNumber(typed) ?? '');

/** Another account's evidence is "not found", so that its existence stays private. */
export async function findOwned(db: Db, caller: Caller, reference: Reference): Promise<AttestationRow> {
  const which = 'id' in reference ? eq(attestations.id, reference.id) : withNumber(reference.no);
  const [row] = await db
    .select()
    .from(attestations)
    .where(and(which, ownedBy(attestations, caller), isNull(attestations.purgedAt)));
  if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return row;
}

export async function findUndeleted(db: Db, caller: Caller, reference: Reference): Promise<AttestationRow> {
  const row = await findOwned(db, caller, reference);
  if (row.purgeAt) throw new ApiError(EVIDENCE_ERRORS.deleted);
  return row;
}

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
