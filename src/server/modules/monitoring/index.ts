import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { announceFindings } from './findings/announce';
import { findingHandlers } from './findings/handlers';
import { creationHandlers } from './monitors/create';
import { monitorHandlers } from './monitors/handlers';
import { monitorJob } from './runs/job';
import { forgetOldRuns } from './runs/schedule';

export { monitoringData } from './personal-data';

export const monitoringHandlers = (services: Services) => ({
  ...creationHandlers(services),
  ...monitorHandlers(services),
  ...findingHandlers(services),
});

export const monitoringJobs = (services: Services): JobHandlers => ({
  'watch-page': monitorJob(services, 'watch-page'),
  'find-copies': monitorJob(services, 'find-copies'),
  'announce-findings': { run: ({ id }) => announceFindings(services, id) },
  'sweep-monitoring': { run: () => forgetOldRuns(services.db) },
});
