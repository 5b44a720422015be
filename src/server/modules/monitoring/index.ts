import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { announceFindings } from './findings/announce';
import { findingHandlers } from './findings/handlers';
import { creationHandlers } from './monitors/create';
import { monitorHandlers } from './monitors/handlers';
import { forgetOldRuns } from './monitors/schedule';
import { monitoringData } from './personal-data';
import { monitorJob } from './runs/job';

export { findings, monitors } from './tables';

export const monitoringModule = {
  handlers: (services: Services) => ({
    ...creationHandlers(services),
    ...monitorHandlers(services),
    ...findingHandlers(services),
  }),
  jobs: (services: Services): JobHandlers => ({
    'watch-page': monitorJob(services, 'watch-page'),
    'find-copies': monitorJob(services, 'find-copies'),
    'announce-findings': { run: ({ id }) => announceFindings(services, id) },
    'sweep-monitoring': { run: () => forgetOldRuns(services.db) },
  }),
  personalData: [monitoringData],
};
