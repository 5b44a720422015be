import { and, eq, gt, inArray, isNull, lte } from 'drizzle-orm';
import { transact, type Db, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { DAY, fromNow } from '../../../time';
import { feedback } from '../captures/tables';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, certificates, files } from '../tables';
import { recordCustody } from './custody';
import { lockOwned } from './find';
import { requireUnheld } from './holds';
import { SETTLED } from './status';

export async function deleteAttestation(tx: Tx, caller: Caller, id: string, undoDays: number) {
  const row = await lockOwned(tx, caller, id);
  if (row.purgeAt) return row;
  await requireUnheld(tx, id);
  const [deleted] = await tx
    .update(attestations)
    .set({ purgeAt: fromNow(undoDays * DAY) })
    .where(and(eq(attestations.id, id), inArray(attestations.status, SETTLED), isNull(attestations.purgeAt)))
    .returning();
  if (!deleted) throw new ApiError(EVIDENCE_ERRORS.stillRunning);
  await recordCustody(tx, id, 'deleted', caller.actor);
  return deleted;
}

export async function restoreAttestation(tx: Tx, caller: Caller, id: string) {
  await lockOwned(tx, caller, id);
  const [restored] = await tx
    .update(attestations)
    .set({ purgeAt: null })
    .where(and(eq(attestations.id, id), gt(attestations.purgeAt, new Date()), isNull(attestations.purgedAt)))
    .returning();
  if (!restored) throw new ApiError(EVIDENCE_ERRORS.wrongState);
  await recordCustody(tx, id, 'restored', caller.actor);
  return restored;
}

/** Ends the grace period. The files are left to expire; the manifest, its proofs and the custody chain stay. */
export async function purgeDeleted(db: Db) {
  const isDue = and(lte(attestations.purgeAt, new Date()), isNull(attestations.purgedAt));
  for (const { id } of await db.select({ id: attestations.id }).from(attestations).where(isDue)) {
    await transact(db, async (tx) => {
      const [purged] = await tx
        .update(attestations)
        .set({ purgedAt: new Date(), name: null, labels: [], remark: '', thumbnailId: null, extracted: null })
        .where(and(eq(attestations.id, id), isDue))
        .returning({ id: attestations.id });
      if (!purged) return;
      await tx
        .update(files)
        .set({ expiresAt: new Date(0) })
        .where(eq(files.attestationId, id));
      await tx.delete(certificates).where(eq(certificates.attestationId, id));
      await tx.delete(feedback).where(eq(feedback.attestationId, id));
      await recordCustody(tx, id, 'purged');
    });
  }
}
