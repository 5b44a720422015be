import { only } from '../../db/database';
import { worker } from '../../jobs/job';
import type { Services } from '../../services';
import { RECHARGED_JOB } from '../money';
import { bundleHandlers } from './bundles/handlers';
import { calendarHandlers } from './calendar/handlers';
import { deskHandlers } from './desk/handlers';
import { publishDocument } from './documents/publish';
import { CHECK_JOB, PUBLISH_JOB } from './jobs';
import { officeHandlers } from './offices/handlers';
import { templateHandlers } from './offices/templates';
import { applicationHandlers } from './orders/apply';
import { checkEvidence } from './orders/check';
import { judicialOrderHandlers } from './orders/handlers';
import { payFromRecharge } from './orders/money';
import { signingHandlers } from './orders/sign';

export { missingHolidayYear } from './calendar/calendar';
export { openServicesOf } from './offices/offices';
export { judicialData, requireNoOpenOrders } from './personal-data';

export const judicialHandlers = (services: Services) => ({
  ...officeHandlers(services),
  ...templateHandlers(services),
  ...calendarHandlers(services),
  ...applicationHandlers(services),
  ...signingHandlers(services),
  ...judicialOrderHandlers(services),
  ...deskHandlers(services),
  ...bundleHandlers(services),
});

export const judicialWorkers = (services: Services) => [
  worker(CHECK_JOB, { slots: 2 }, (jobs, signal) => checkEvidence(services, only(jobs).id, signal)),
  worker(PUBLISH_JOB, { slots: 2 }, (jobs, signal) => publishDocument(services, only(jobs), signal)),
  worker(RECHARGED_JOB, {}, (jobs) => payFromRecharge(services, only(jobs))),
];
