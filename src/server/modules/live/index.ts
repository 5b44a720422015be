import { periodic, type JobWorker, type Puller } from '../../jobs/job';
import type { Services } from '../../services';
import { arrivalHandlers } from './devices/arrivals';
import { bindingHandlers, forgetUnboundDevices } from './devices/binding';
import { abandonUnattended } from './process/browsers';
import { processHandlers } from './process/handlers';
import { remoteWorker } from './process/worker';
import { recordingHandlers, sweepRecordings } from './scene/recordings';

export { liveData } from './personal-data';
export { addRelay } from './process/relay';

export const liveHandlers = (services: Services) => ({
  ...processHandlers(services),
  ...recordingHandlers(services),
  ...bindingHandlers(services),
  ...arrivalHandlers(services),
});

export const liveWorkers = (services: Services): (JobWorker | Puller)[] => [
  remoteWorker(services),
  periodic(
    { name: 'sweep-live', title: { zh: '处理无人照看的录制', en: 'See to unattended recordings' } },
    60,
    async () => {
      await abandonUnattended(services);
      await sweepRecordings(services);
      await forgetUnboundDevices(services.db);
    },
  ),
];
