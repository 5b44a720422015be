// A sheet of links becomes a batch of captures: reading it, submitting, retrying and cancelling it in steps, and its results.
import { eq } from 'drizzle-orm';
import { transact } from '../../db/database';
import { inPages, mapPages } from '../../db/pages';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { ownedBy, type PersonalData } from '../accounts';
import { batches } from '../captures';
import { selectBatches } from './find';
import { importHandlers } from './handlers';
import { forgetOldImports } from './imports';
import { batchesWithSteps, takeStep } from './steps';
import { batchSteps, imports } from './tables';
import { describeBatches } from './views';

export { announceIfFinished } from './announce';
export { cancelSessionCaptures, retryBatch } from './rows';
export { batchSteps } from './tables';
export { findBatch } from './find';

const importData: PersonalData = {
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

export const importsModule = {
  handlers: importHandlers,
  jobs: (services: Services): JobHandlers => ({
    'batch-step': {
      run: ({ id }) => transact(services.db, (tx) => takeStep(services, tx, id)),
      findDue: () => batchesWithSteps(services.db),
    },
    'sweep-imports': { run: async () => void (await forgetOldImports(services.db)) },
  }),
  personalData: [importData],
};
