import type { Database } from './db/database';
import { forgetOldKeys } from './http/commit';
import { forgetEndedLimits } from './http/rate-limit';
import type { JobHandlers } from './jobs/registry';
import { forgetExpired } from './modules/accounts';
import { attachmentJobs } from './modules/attachments';
import { captureJobs } from './modules/captures';
import { forgetUnboundDevices } from './modules/devices';
import { evidenceJobs } from './modules/evidence';
import { importJobs } from './modules/imports';
import { independenceJobs } from './modules/independence';
import { judicialJobs } from './modules/judicial';
import { moneyJobs } from './modules/money';
import { monitoringJobs } from './modules/monitoring';
import { notificationJobs } from './modules/notifications';
import { onSiteJobs } from './modules/on-site';
import { scrubJobs } from './modules/operations';
import { forgetOldPacing } from './modules/pacing';
import { privacyJobs } from './modules/privacy';
import { remoteBrowserJobs } from './modules/remote-browser';
import { websiteJobs } from './modules/website';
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
  attachmentJobs(services),
  captureJobs(services),
  evidenceJobs(services),
  importJobs(services),
  independenceJobs(services),
  judicialJobs(services),
  moneyJobs(services),
  monitoringJobs(services),
  notificationJobs(services),
  onSiteJobs(services),
  scrubJobs(services),
  privacyJobs(services),
  remoteBrowserJobs(services),
  websiteJobs(services),
  housekeeping(database),
];
