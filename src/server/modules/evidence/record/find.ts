import {
  and,
  arrayOverlaps,
  eq,
  gt,
  inArray,
  isNull,
  ne,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import { readPreservationNumber } from '#rules/preservation-number';
import { only, type Db, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownedBy, requireWriteAccess, type Viewer } from '../../accounts';
import { cases, casesSeenBy } from '../../cases';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, openings, type AttestationRow } from '../tables';

type Reference = { id: string } | { no: string };

export const withNumber = (typed: string) => eq(attestations.no, readPreservationNumber(typed) ?? '');

/** Another account's evidence is "not found", so that its existence stays private. */
function selectAmong(db: Db, among: SQL | undefined, reference: Reference) {
  const which = 'id' in reference ? eq(attestations.id, reference.id) : withNumber(reference.no);
  return db
    .select()
    .from(attestations)
    .where(and(which, among, isNull(attestations.purgedAt)));
}

function requireFound([row]: AttestationRow[]): AttestationRow {
  if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return row;
}

function requireUndeleted(row: AttestationRow): AttestationRow {
  if (row.purgeAt) throw new ApiError(EVIDENCE_ERRORS.deleted);
  return row;
}

export const isOpenTo = ({ actor, role }: Caller) =>
  and(eq(openings.staffId, actor.id), eq(openings.role, role), gt(openings.expiresAt, new Date()));

/** The first half is a literal, to fit the partial index. */
export const inCase = (ids: string[] | SQLWrapper) =>
  and(sql`${attestations.caseIds} <> '{}'`, arrayOverlaps(attestations.caseIds, ids));

/** The viewer's own evidence, and what an office has put in one of their cases, as after a notarized purchase. */
export function readableBy(viewer: Viewer) {
  const theirCases = sql`array(select ${cases.id} from ${cases} where ${casesSeenBy(viewer)})`;
  return or(
    ownedBy(attestations, viewer),
    and(ne(attestations.accountId, viewer.holder.id), inCase(theirCases)),
  );
}

/** For a read: what the caller sees, or has opened. */
export async function findReadable(db: Db, caller: Caller, reference: Reference) {
  const opened = db.select({ id: openings.attestationId }).from(openings).where(isOpenTo(caller));
  return requireFound(
    await selectAmong(db, or(readableBy(caller), inArray(attestations.id, opened)), reference),
  );
}

export const lockAttestation = (tx: Tx, id: string) =>
  tx.select({ id: attestations.id }).from(attestations).where(eq(attestations.id, id)).for('no key update');

/** For a worker, which has no caller. */
export const attestationById = async (db: Db, id: string) =>
  only(await db.select().from(attestations).where(eq(attestations.id, id)));

/** For the operator, whoever holds it. */
export const findOnPlatform = async (db: Db, platformId: string, reference: Reference) =>
  requireFound(await selectAmong(db, eq(attestations.platformId, platformId), reference));

export const findUndeleted = (db: Db, caller: Caller, reference: Reference) =>
  findReadable(db, caller, reference).then(requireUndeleted);

/** The caller's own evidence only, and not what they have opened as staff. */
export const findOwned = async (db: Db, caller: Caller, id: string) =>
  requireFound(await selectAmong(db, ownedBy(attestations, caller), { id }));

export const findWritable = async (db: Db, caller: Caller, id: string) =>
  requireWriteAccess(db, caller, await findOwned(db, caller, id));

/** For a write. The lock makes racing requests run one after another, so that each sees the last one's result. */
export const lockOwned = async (tx: Tx, caller: Caller, id: string) =>
  requireWriteAccess(
    tx,
    caller,
    requireFound(await selectAmong(tx, ownedBy(attestations, caller), { id }).for('no key update')),
  );

export const lockUndeleted = (tx: Tx, caller: Caller, id: string) =>
  lockOwned(tx, caller, id).then(requireUndeleted);

export type SealedRow = AttestationRow & {
  manifest: string;
  manifestSha256: string;
  logEntryId: number;
  sealedAt: Date;
};

/** `sealedAt` is written last, so it implies the other three. */
export const isSealed = (row: AttestationRow): row is SealedRow => row.sealedAt !== null;

export async function findDownloadable(db: Db, caller: Caller, reference: Reference): Promise<SealedRow> {
  return requireDownloadable(await findUndeleted(db, caller, reference));
}

/** Sealed, and waiting neither for confirmation nor for payment. */
export function requireDownloadable(row: AttestationRow): SealedRow {
  if (!isSealed(row)) throw new ApiError(EVIDENCE_ERRORS.notSealed);
  if (row.status === 'awaitingConfirmation') throw new ApiError(EVIDENCE_ERRORS.notConfirmed);
  if (row.status === 'awaitingPayment') throw new ApiError(EVIDENCE_ERRORS.notPaid);
  return row;
}
