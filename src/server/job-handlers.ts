import { removeExpiredBlobs } from './blobs';
import type { Database } from './db/database';
import { forgetOldKeys } from './http/commit';
import { forgetEndedLimits } from './http/rate-limit';
import type { JobHandlers } from './jobs/registry';
import { BLOB_TABLES, MODULES } from './modules';
import { forgetExpired } from './modules/accounts';
import { forgetUnboundDevices } from './modules/devices';
import { forgetOldPacing } from './modules/pacing';
import { privacyJobs } from './privacy/personal-data';
import type { Services } from './services';

const housekeeping = ({ db, maintain }: Database): JobHandlers => ({
  housekeeping: {
    async run() {
      await forgetOldKeys(db);
      await forgetEndedLimits(db);
      await forgetExpired(db);
      await forgetUnboundDevices(db);
      await forgetOldPacing(db);
      await maintain?.();
    },
  },
});

export const allJobHandlers = (services: Services, database: Database): JobHandlers[] => [
  ...MODULES.flatMap((module) => module.jobs?.(services) ?? []),
  privacyJobs(services),
  housekeeping(database),
  { 'sweep-attachments': { run: (_, { signal }) => removeExpiredBlobs(services, BLOB_TABLES, signal) } },
];
