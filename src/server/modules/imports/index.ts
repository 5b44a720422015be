// A sheet of links becomes a batch of captures: reading it, submitting, retrying and cancelling it in steps, and its results.
import { transact } from '../../db/database';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { importHandlers } from './handlers';
import { forgetOldImports } from './import-parts';
import { importData } from './personal-data';
import { takeStep } from './steps';

export { announceIfFinished } from './announce';
export { cancelSessionCaptures, retryBatch } from './rows';
export { batchSteps } from './tables';
export { getBatch } from './views';

export const importsModule = {
  handlers: importHandlers,
  jobs: (services: Services): JobHandlers => ({
    'batch-step': { run: ({ id }) => transact(services.db, (tx) => takeStep(services, tx, id)) },
    'sweep-imports': { run: async () => void (await forgetOldImports(services.db)) },
  }),
  personalData: [importData],
};
