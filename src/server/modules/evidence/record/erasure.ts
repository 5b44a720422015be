// The evidence of an erased account is deleted after the account itself, in steps.
import { and, eq, gt, inArray, isNull, or } from 'drizzle-orm';
import { idsOf, transact, type Db, type Tx } from '../../../db/database';
import { inPages } from '../../../db/pages';
import type { PersonalData } from '../../accounts';
import { attestations, erasures, files } from '../tables';
import { extendChains } from './custody';
import { isUnheld } from './legal-holds';
import { inSteps, loadOfRow } from './steps';

const { id, accountId, platformId, createdAt, position, purgeAt } = attestations;

export const evidenceData: PersonalData = {
  keeps: [attestations, erasures, files],
  /** The records can be too many for one transaction, so this only notes the account for `finishErasures`. */
  async erase(tx, holderId) {
    await tx.insert(erasures).values({ accountId: holderId }).onConflictDoNothing();
  },
};

async function deleteAtOnce(tx: Tx, ids: string[]) {
  const now = new Date();
  const these = and(inArray(id, ids), isUnheld(tx));
  await tx
    .update(attestations)
    .set({ purgeAt: now })
    .where(and(these, gt(purgeAt, now)));
  const { ids: undeleted, heads } = await extendChains(tx, and(these, isNull(purgeAt)), () => ({
    event: 'deleted',
  }));
  await tx
    .update(attestations)
    .set({ ...heads, purgeAt: now })
    .where(inArray(id, undeleted));
}

/** Deletes erased accounts' records, except those under a legal hold. They are due for purging at once. */
export async function finishErasures(db: Db, signal?: AbortSignal) {
  for (const erased of await db.select().from(erasures)) {
    const keys = { platformId, createdAt, position, id };
    const select = () =>
      db
        .select({ ...keys, load: loadOfRow })
        .from(attestations)
        .$dynamic();
    const isLeft = and(eq(accountId, erased.accountId), or(isNull(purgeAt), gt(purgeAt, new Date())));
    for await (const page of inPages(select, isLeft, keys)) {
      for (const step of inSteps(page, ({ load }) => load)) {
        signal?.throwIfAborted();
        await transact(db, (tx) => deleteAtOnce(tx, idsOf(step)));
      }
    }
    await db.delete(erasures).where(eq(erasures.accountId, erased.accountId));
  }
}
