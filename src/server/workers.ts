import type { Database } from './db/database';
import { forgetOldKeys } from './http/commit';
import { forgetEndedLimits } from './http/rate-limit';
import { periodic, type JobWorker, type Puller } from './jobs/job';
import { forgetExpired } from './modules/accounts';
import { attachmentWorkers } from './modules/attachments';
import { captureWorkers } from './modules/captures';
import { evidenceWorkers } from './modules/evidence';
import { importWorkers } from './modules/imports';
import { judicialWorkers } from './modules/judicial';
import { forgetUnboundDevices } from './modules/devices';
import { sweepRecordings } from './modules/on-site';
import { abandonUnattended, remoteWorker } from './modules/remote-browser';
import { anchorPullers, cosignaturePullers } from './modules/independence';
import { moneyWorkers } from './modules/money';
import { monitoringWorkers } from './modules/monitoring';
import { notificationWorkers } from './modules/notifications';
import { scrubWorker } from './modules/operations';
import { privacyWorkers } from './modules/privacy';
import { websiteWorkers } from './modules/website';
import type { Services } from './services';

export const allWorkers = (services: Services, { db, maintain }: Database): (JobWorker | Puller)[] => [
  ...notificationWorkers(services),
  ...attachmentWorkers(services),
  ...moneyWorkers(services),
  ...cosignaturePullers(services),
  ...anchorPullers(services),
  ...evidenceWorkers(services),
  ...captureWorkers(services),
  ...importWorkers(services),
  remoteWorker(services),
  periodic(
    { name: 'sweep-live', title: { zh: '处理无人照看的录制', en: 'See to unattended recordings' } },
    60,
    async () => {
      await abandonUnattended(services);
      await sweepRecordings(services);
      await forgetUnboundDevices(db);
    },
  ),
  ...judicialWorkers(services),
  ...monitoringWorkers(services),
  ...websiteWorkers(services),
  ...privacyWorkers(services),
  scrubWorker(services),
  periodic(
    { name: 'housekeeping', title: { zh: '数据库维护', en: 'Database housekeeping' } },
    600,
    async () => {
      await forgetOldKeys(db);
      await forgetEndedLimits(db);
      await forgetExpired(db);
      await maintain?.();
    },
  ),
];
