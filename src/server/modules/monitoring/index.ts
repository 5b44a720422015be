import { only } from '../../db/database';
import { periodic, worker } from '../../jobs/job';
import type { Services } from '../../services';
import { ANNOUNCE_JOB, announceFindings } from './findings/announce';
import { findingHandlers } from './findings/handlers';
import { creationHandlers } from './monitors/create';
import { monitorHandlers } from './monitors/handlers';
import { forgetOldRuns } from './runs/schedule';
import { monitorRunner } from './runs/worker';

export { monitoringData } from './personal-data';

export const monitoringHandlers = (services: Services) => ({
  ...creationHandlers(services),
  ...monitorHandlers(services),
  ...findingHandlers(services),
});

export const monitoringWorkers = (services: Services) => [
  monitorRunner(services, 'watch-pages'),
  monitorRunner(services, 'crawl-sites'),
  worker(ANNOUNCE_JOB, {}, (jobs) => announceFindings(services, only(jobs).id)),
  periodic(
    { name: 'sweep-monitoring', title: { zh: '清理旧的监测记录', en: "Clear out monitors' old runs" } },
    3600,
    () => forgetOldRuns(services.db),
  ),
];
