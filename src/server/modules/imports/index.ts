// A sheet of links becomes a batch of captures: reading it, submitting, retrying and cancelling it in steps, and its results.
import { transact } from '../../db/database';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { forgetOldImports } from './import-parts';
import { takeStep } from './steps';

export { announceIfFinished } from './announce';
export { importHandlers } from './handlers';
export { importData } from './personal-data';
export { cancelSessionCaptures, retryBatch } from './rows';
export { batchSteps } from './tables';
export { getBatch } from './views';

export const importJobs = (services: Services): JobHandlers => ({
  'batch-step': { run: ({ id }) => transact(services.db, (tx) => takeStep(services, tx, id)) },
  'sweep-imports': { run: async () => void (await forgetOldImports(services.db)) },
});
