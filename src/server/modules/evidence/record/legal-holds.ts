import { and, eq, inArray, ne, notExists } from 'drizzle-orm';
import { truncate } from '#rules/format';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';

import type { Viewer } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, holds, openings, type AttestationRow } from '../tables';
import { readableBy, requireDownloadable, type SealedRow } from './find';
import { nameOf } from './views';

export const isUnheld = (db: Db) =>
  notExists(db.select({ id: holds.holderId }).from(holds).where(eq(holds.attestationId, attestations.id)));

export async function requireUnheld(tx: Tx, id: string) {
  const [hold] = await tx.select().from(holds).where(eq(holds.attestationId, id));
  if (hold) throw new ApiError(EVIDENCE_ERRORS.held, { subject: hold.holderNo });
}

/** Within a transaction, no deletion can come between. */
export const lockReadable = (db: Db, viewer: Viewer, ids: string[]) =>
  db
    .select()
    .from(attestations)
    .where(and(inArray(attestations.id, ids), readableBy(viewer)))
    .orderBy(attestations.id)
    .for('no key update');

/** Evidence that can be put before others: neither deleted nor waiting for anything. */
export function requireExhibitable(row: AttestationRow | undefined): SealedRow {
  if (!row) throw new ApiError(EVIDENCE_ERRORS.notFound);
  if (row.purgeAt || row.status !== 'collected')
    throw new ApiError(EVIDENCE_ERRORS.notExhibitable, { name: truncate(nameOf(row), 60) });
  return requireDownloadable(row);
}

/** Evidence that an office can examine, in the order given. Or else an error names the first record that is not. */
export async function findExaminable(db: Db, caller: Caller, ids: string[]): Promise<SealedRow[]> {
  const rows = await lockReadable(db, caller, ids);
  return ids.map((id) => {
    const row = rows.find((one) => one.id === id);
    if (row?.type === 'hash')
      throw new ApiError(EVIDENCE_ERRORS.noOriginal, { name: truncate(nameOf(row), 60) });
    return requireExhibitable(row);
  });
}

/** The records must be locked. */
export async function addHolds(tx: Tx, rows: { id: string }[], holder: { id: string; no: string }) {
  if (rows.length > 0)
    await tx
      .insert(holds)
      .values(rows.map(({ id }) => ({ attestationId: id, holderId: holder.id, holderNo: holder.no })));
}

export async function holdEvidence(tx: Tx, caller: Caller, ids: string[], order: { id: string; no: string }) {
  const rows = await findExaminable(tx, caller, ids);
  await addHolds(tx, rows, order);
  return rows;
}

/** Staff who opened the evidence for an order lose their access too. If another order holds it, they can open it again. */
export async function liftHolds(tx: Tx, holderId: string) {
  const freed = await tx.delete(holds).where(eq(holds.holderId, holderId)).returning();
  const ids = freed.map(({ attestationId }) => attestationId);
  await tx.delete(openings).where(and(inArray(openings.attestationId, ids), ne(openings.role, 'operator')));
}
