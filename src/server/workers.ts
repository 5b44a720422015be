import type { Database } from './db/database';
import { forgetOldKeys } from './http/commit';
import { forgetEndedLimits } from './http/rate-limit';
import { periodic, type JobWorker, type Puller } from './jobs/job';
import { forgetEndedLogins } from './modules/accounts';
import { evidenceWorkers } from './modules/evidence';
import type { Services } from './services';

export const allWorkers = (services: Services, { db, maintain }: Database): (JobWorker | Puller)[] => [
  ...evidenceWorkers(services),
  periodic('housekeeping', 600, async () => {
    await forgetOldKeys(db);
    await forgetEndedLimits(db);
    await forgetEndedLogins(db);
    await maintain?.();
  }),
];
