import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { abandonUnattended } from './browsers';
import { remoteBrowserHandlers } from './handlers';
import { remoteBrowserJob } from './job';

export { addRelay } from './relay';

export const remoteBrowserModule = {
  handlers: remoteBrowserHandlers,
  jobs: (services: Services): JobHandlers => ({
    'remote-browser': remoteBrowserJob(services),
    'sweep-live': { run: () => abandonUnattended(services) },
  }),
  personalData: [],
};
