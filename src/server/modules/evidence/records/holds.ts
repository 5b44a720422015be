import { and, eq, inArray, ne, notExists, type SQL } from 'drizzle-orm';
import type { QueryOf } from '#rules/contract';
import { truncate } from '#rules/format';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { ownedBy } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, holds, openings } from '../tables';
import { released, type SealedRow } from './find';
import { listOwned } from './list';
import { nameOf } from './views';

export const isUnheld = (db: Db) =>
  notExists(db.select({ id: holds.holderId }).from(holds).where(eq(holds.attestationId, attestations.id)));

export async function requireUnheld(tx: Tx, id: string) {
  const [hold] = await tx.select().from(holds).where(eq(holds.attestationId, id));
  if (hold) throw new ApiError(EVIDENCE_ERRORS.held, { subject: hold.subject });
}

/** Evidence that others can examine: the caller's own, released, and with its original. */
export function listExhibitable(
  services: Uses<'db' | 'config'>,
  caller: Caller,
  query: QueryOf<'listEligibleEvidence'>,
  among?: SQL,
) {
  const { status, type, batchId } = attestations;
  const inBatch = query.batchId ? eq(batchId, query.batchId) : undefined;
  return listOwned(services, caller, query, and(eq(status, 'collected'), ne(type, 'hash'), inBatch, among));
}

/** The same by id, in the order given, or else an error that names the first one that is not. */
export async function findExhibitable(db: Db, caller: Caller, ids: string[]): Promise<SealedRow[]> {
  const rows = await db
    .select()
    .from(attestations)
    .where(and(inArray(attestations.id, ids), ownedBy(attestations, caller)))
    // Within a transaction, no deletion can come between.
    .orderBy(attestations.id)
    .for('no key update');
  return ids.map((id) => {
    const row = rows.find((one) => one.id === id);
    if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
    const named = { name: truncate(nameOf(row), 60) };
    if (row.type === 'hash') throw new ApiError(EVIDENCE_ERRORS.noOriginal, named);
    if (row.purgeAt || row.status !== 'collected') throw new ApiError(EVIDENCE_ERRORS.notExhibitable, named);
    return released(row);
  });
}

export async function holdEvidence(
  tx: Tx,
  caller: Caller,
  ids: string[],
  holder: { id: string; no: string },
) {
  const rows = await findExhibitable(tx, caller, ids);
  if (rows.length > 0)
    await tx
      .insert(holds)
      .values(rows.map(({ id }) => ({ attestationId: id, holderId: holder.id, subject: holder.no })));
  return rows;
}

/** Those who opened it through an order lose it too. Another order that holds it lets them open it anew. */
export async function releaseEvidence(tx: Tx, holderId: string) {
  const freed = await tx.delete(holds).where(eq(holds.holderId, holderId)).returning();
  const ids = freed.map(({ attestationId }) => attestationId);
  await tx.delete(openings).where(and(inArray(openings.attestationId, ids), ne(openings.role, 'operator')));
}
