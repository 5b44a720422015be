// A sheet of links becomes a batch of captures: reading it, submitting, retrying and cancelling it in steps, and its results.
import { periodic } from '../../jobs/job';
import type { Services } from '../../services';
import { forgetOldImports } from './import-parts';
import { batchStepWorker } from './steps';

export { announceIfFinished } from './announce';
export { importHandlers } from './handlers';
export { importData } from './personal-data';
export { cancelSessionCaptures, retryBatch } from './rows';
export { batchSteps } from './tables';
export { getBatch } from './views';

export const importWorkers = (services: Services) => [
  batchStepWorker(services),
  periodic(
    { name: 'sweep-imports', title: { zh: '清理过期的导入', en: 'Remove expired imports' } },
    300,
    () => forgetOldImports(services.db),
  ),
];
