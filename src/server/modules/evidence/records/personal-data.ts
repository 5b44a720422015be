import { and, eq, isNotNull, isNull, notInArray } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import { allPages, inPages, mapPages } from '../../../db/pages';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownedBy, type PersonalData } from '../../accounts';
import { selectBatches } from '../batches/find';
import { batches, batchSteps, imports } from '../batches/tables';
import { describeBatches } from '../batches/views';
import { eraseFeedback, feedbackOf } from '../captures/feedback';
import type { Archive } from '../delivery/archive';
import { EVIDENCE_ERRORS } from '../errors';
import { attestations, erasures } from '../tables';
import { summaryColumns } from './list';
import { SETTLED } from './status';
import { summarise } from './views';

const keptFor = (caller: Caller) => and(ownedBy(attestations, caller), isNull(attestations.purgedAt));

const { id, no, createdAt, position, sealedAt } = attestations;
const LISTED = { createdAt, position, id };

export async function addAllPackages(db: Db, caller: Caller, archive: Archive) {
  const select = () =>
    db
      .select({ ...LISTED, no })
      .from(attestations)
      .$dynamic();
  await archive.addPackages(
    await allPages(inPages(select, and(keptFor(caller), isNotNull(sealedAt)), LISTED)),
  );
}

export async function requireSettled(db: Db, { holder }: Caller) {
  const running =
    (await db.$count(batchSteps, eq(batchSteps.accountId, holder.id))) ||
    (await db.$count(
      attestations,
      and(eq(attestations.accountId, holder.id), notInArray(attestations.status, SETTLED)),
    ));
  if (running > 0) throw new ApiError(EVIDENCE_ERRORS.accountBusy);
}

export const evidenceData: PersonalData = {
  async collect({ db }, caller) {
    const selectRecords = () => db.select(summaryColumns).from(attestations).$dynamic();
    const batchKeys = { createdAt: batches.createdAt, id: batches.id };
    return {
      'evidence.json': mapPages(inPages(selectRecords, keptFor(caller), LISTED), (rows) =>
        rows.map(summarise),
      ),
      // One at a time, as each has its rows counted.
      'batches.json': mapPages(
        inPages(() => selectBatches(db).$dynamic(), ownedBy(batches, caller), batchKeys, 1),
        (rows) => describeBatches(db, rows),
      ),
      'capture-reports.json': await feedbackOf(db, caller),
    };
  },

  /** The records themselves can be too many for one transaction, and are left to `finishErasures`. */
  async erase(tx, holderId) {
    await tx.insert(erasures).values({ accountId: holderId }).onConflictDoNothing();
    await tx
      .update(batches)
      .set({ name: '', skipped: [], skippedCount: 0 })
      .where(eq(batches.accountId, holderId));
    await tx.delete(imports).where(eq(imports.accountId, holderId));
    await eraseFeedback(tx, holderId);
  },
};
