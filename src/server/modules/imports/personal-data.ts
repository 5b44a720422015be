import { eq } from 'drizzle-orm';
import { inPages, mapPages } from '../../db/pages';
import { ownedBy, type PersonalData } from '../accounts';
import { batches } from '../captures';
import { selectBatches } from './find';
import { batchSteps, imports } from './tables';
import { describeBatches } from './views';

export const importData: PersonalData = {
  collect({ db }, caller) {
    const keys = { createdAt: batches.createdAt, id: batches.id };
    // One at a time, as each has its rows counted.
    const pages = inPages(() => selectBatches(db).$dynamic(), ownedBy(batches, caller), keys, 1);
    return Promise.resolve({ 'batches.json': mapPages(pages, (rows) => describeBatches(db, rows)) });
  },

  deletes: [imports, batchSteps],
  async erase(tx, holderId) {
    await tx
      .update(batches)
      .set({ name: '', skipped: [], skippedCount: 0 })
      .where(eq(batches.accountId, holderId));
  },
};
