import { and, eq, gt, inArray, isNull, lte } from 'drizzle-orm';
import { linkTo, PAGES } from '#rules/pages';
import { idsOf, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { DAY, fromNow } from '../../../time';
import { writeAccessOf, type PurgedRecord } from '../../accounts';
import { forgetSubjects } from '../../notifications';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, files } from '../tables';
import { extendChains, recordCustody } from './custody';
import { lockOwned } from './find';
import { requireUnheld } from './legal-holds';
import { FINISHED } from './status';
import { firstStep, loadOfRow, STEP_ROWS } from './steps';

export async function deleteAttestation(tx: Tx, caller: Caller, id: string, undoDays: number) {
  const row = await lockOwned(tx, caller, id);
  if (row.purgeAt) return row;
  if (!row.caseIds.every(await writeAccessOf(tx, caller))) throw new ApiError(EVIDENCE_ERRORS.inOtherCase);
  await requireUnheld(tx, id);
  const [deleted] = await tx
    .update(attestations)
    .set({ purgeAt: fromNow(undoDays * DAY) })
    .where(and(eq(attestations.id, id), inArray(attestations.status, FINISHED), isNull(attestations.purgeAt)))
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

const PURGED = {
  name: null,
  labels: [],
  remark: '',
  externalId: null,
  thumbnailId: null,
  extracted: null,
};

/**
 * Purges one step's worth of the records whose deletion can no longer be undone, and returns them.
 * The notes go, with every message that quotes them, and the files are left to expire.
 * The manifest, its proofs and the custody chain stay.
 */
export async function purgeSome(tx: Tx): Promise<PurgedRecord[]> {
  const { id, no, accountId, purgeAt, purgedAt } = attestations;
  const isDue = and(lte(purgeAt, new Date()), isNull(purgedAt));
  const due = firstStep(
    await tx
      .select({ id, load: loadOfRow })
      .from(attestations)
      .where(isDue)
      .orderBy(purgeAt)
      .limit(STEP_ROWS),
  );
  if (due.length === 0) return [];
  const { ids, heads } = await extendChains(tx, and(inArray(id, idsOf(due)), isDue), () => ({
    event: 'purged',
  }));
  const purged = await tx
    .update(attestations)
    .set({ ...PURGED, ...heads, purgedAt: new Date() })
    .where(inArray(id, ids))
    .returning({ id, no, accountId });
  await tx
    .update(files)
    .set({ expiresAt: new Date(0) })
    .where(inArray(files.attestationId, ids));
  await forgetSubjects(
    tx,
    ids.map((one) => ({ id: one, path: linkTo(PAGES.evidence, { id: one }) })),
  );
  return purged;
}
