import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { sweepRecordings, onSiteHandlers } from './recordings';
import { recordings } from './tables';

export const onSiteModule = {
  handlers: onSiteHandlers,
  jobs: (services: Services): JobHandlers => ({
    'sweep-recordings': { run: () => sweepRecordings(services) },
  }),
  personalData: [{ deletes: [recordings] }],
};
