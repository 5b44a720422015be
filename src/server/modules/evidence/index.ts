import { periodic, worker, type JobWorker } from '../../jobs/job';
import type { Services } from '../../services';
import { deliveryHandlers } from './delivery/handlers';
import { intakeHandlers } from './intake/handlers';
import { runCapture } from './intake/run-capture';
import { removeExpiredFiles } from './intake/store-file';
import { CAPTURE_JOB, SEAL_JOB } from './jobs';
import { publicHandlers } from './public/handlers';
import { logCustodyHeads } from './records/custody';
import { purgeDeleted } from './records/deletion';
import { recordHandlers } from './records/handlers';
import { seal, SEAL_BATCH, sealMissed } from './sealing/seal';

export const evidenceHandlers = (services: Services) => ({
  ...intakeHandlers(services),
  ...recordHandlers(services),
  ...deliveryHandlers(services),
  ...publicHandlers(services),
});

export const evidenceWorkers = (services: Services): JobWorker[] => [
  worker(CAPTURE_JOB, { slots: services.config.captureSlots }, async (jobs, signal) => {
    for (const { id } of jobs) await runCapture(services, id, signal);
  }),
  worker(SEAL_JOB, { batchSize: SEAL_BATCH }, async (jobs) => {
    await seal(
      services,
      jobs.map(({ id }) => id),
    );
  }),
  periodic('log-custody', 3600, () => logCustodyHeads(services)),
  periodic('sweep-evidence', 300, async () => {
    await sealMissed(services);
    await purgeDeleted(services.db);
    await removeExpiredFiles(services);
  }),
];
