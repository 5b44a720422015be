import { and, eq, isNotNull, isNull, notInArray } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownedBy, type PersonalData } from '../../accounts';
import { selectBatches } from '../batches/find';
import { batches, imports } from '../batches/tables';
import { describeBatches } from '../batches/views';
import { eraseFeedback, feedbackOf } from '../captures/feedback';
import type { Archive } from '../delivery/archive';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations } from '../tables';
import { recordCustody } from './custody';
import { isUnheld } from './holds';
import { summaryColumns } from './list';
import { SETTLED } from './status';
import { summarise } from './views';

const keptFor = (caller: Caller) => and(ownedBy(attestations, caller), isNull(attestations.purgedAt));

export async function addAllPackages(db: Db, caller: Caller, archive: Archive) {
  const { id, no, sealedAt, createdAt } = attestations;
  await archive.addPackages(
    await db
      .select({ id, no })
      .from(attestations)
      .where(and(keptFor(caller), isNotNull(sealedAt)))
      .orderBy(createdAt),
  );
}

export async function requireSettled(db: Db, { holder }: Caller) {
  const running = await db.$count(
    attestations,
    and(eq(attestations.accountId, holder.id), notInArray(attestations.status, SETTLED)),
  );
  if (running > 0) throw new ApiError(EVIDENCE_ERRORS.accountBusy);
}

export const evidenceData: PersonalData = {
  async collect({ db }, caller) {
    const rows = await db
      .select(summaryColumns)
      .from(attestations)
      .where(keptFor(caller))
      .orderBy(attestations.createdAt);
    return {
      'evidence.json': rows.map(summarise),
      'batches.json': await describeBatches(db, await selectBatches(db).where(ownedBy(batches, caller))),
      'capture-reports.json': await feedbackOf(db, caller),
    };
  },

  /** Deletes all that is not held, with no time left to undo. The sweep then removes the files, as for any deletion. */
  async erase(tx, holderId) {
    const isKept = and(eq(attestations.accountId, holderId), isNull(attestations.purgedAt), isUnheld(tx));
    const undeleted = await tx
      .select({ id: attestations.id })
      .from(attestations)
      .where(and(isKept, isNull(attestations.purgeAt)));
    for (const { id } of undeleted) await recordCustody(tx, id, 'deleted');
    await tx.update(attestations).set({ purgeAt: new Date() }).where(isKept);
    await tx.update(batches).set({ name: '', skipped: [] }).where(eq(batches.accountId, holderId));
    await tx.delete(imports).where(eq(imports.accountId, holderId));
    await eraseFeedback(tx, holderId);
  },
};
