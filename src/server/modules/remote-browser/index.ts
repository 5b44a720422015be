import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { abandonUnattended } from './browsers';
import { remoteBrowserJob } from './job';

export { remoteBrowserHandlers } from './handlers';
export { addRelay } from './relay';

export const remoteBrowserJobs = (services: Services): JobHandlers => ({
  'remote-browser': remoteBrowserJob(services),
  'sweep-live': { run: () => abandonUnattended(services) },
});
