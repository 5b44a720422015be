import { and, eq, inArray, ne, notExists } from 'drizzle-orm';
import { truncate } from '#rules/format';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';

import { EVIDENCE_ERRORS } from '../errors';
import { attestations, holds, openings } from '../tables';
import { readableBy, requireDownloadable, type SealedRow } from './find';
import { nameOf } from './views';

export const isUnheld = (db: Db) =>
  notExists(db.select({ id: holds.orderId }).from(holds).where(eq(holds.attestationId, attestations.id)));

export async function requireUnheld(tx: Tx, id: string) {
  const [hold] = await tx.select().from(holds).where(eq(holds.attestationId, id));
  if (hold) throw new ApiError(EVIDENCE_ERRORS.held, { subject: hold.orderNo });
}

/**
 * Evidence that others can examine: seen by the caller, downloadable, and with its original.
 * It comes in the order given, or else an error names the first record that is not.
 */
export async function findExhibitable(db: Db, caller: Caller, ids: string[]): Promise<SealedRow[]> {
  const rows = await db
    .select()
    .from(attestations)
    .where(and(inArray(attestations.id, ids), readableBy(caller)))
    // Within a transaction, no deletion can come between.
    .orderBy(attestations.id)
    .for('no key update');
  return ids.map((id) => {
    const row = rows.find((one) => one.id === id);
    if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
    const named = { name: truncate(nameOf(row), 60) };
    if (row.type === 'hash') throw new ApiError(EVIDENCE_ERRORS.noOriginal, named);
    if (row.purgeAt || row.status !== 'collected') throw new ApiError(EVIDENCE_ERRORS.notExhibitable, named);
    return requireDownloadable(row);
  });
}

export async function holdEvidence(tx: Tx, caller: Caller, ids: string[], order: { id: string; no: string }) {
  const rows = await findExhibitable(tx, caller, ids);
  if (rows.length > 0)
    await tx
      .insert(holds)
      .values(rows.map(({ id }) => ({ attestationId: id, orderId: order.id, orderNo: order.no })));
  return rows;
}

/** Staff who opened the evidence for an order lose their access too. If another order holds it, they can open it again. */
export async function liftHolds(tx: Tx, orderId: string) {
  const freed = await tx.delete(holds).where(eq(holds.orderId, orderId)).returning();
  const ids = freed.map(({ attestationId }) => attestationId);
  await tx.delete(openings).where(and(inArray(openings.attestationId, ids), ne(openings.role, 'operator')));
}
