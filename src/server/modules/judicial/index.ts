import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { calendarHandlers } from './calendar/handlers';
import { deskHandlers } from './desk/handlers';
import { publishDocument } from './documents/publish';
import { signingHandlers } from './documents/sign';
import { officeHandlers } from './offices/handlers';
import { templateHandlers } from './offices/templates';
import { applicationHandlers } from './orders/apply';
import { checkEvidence } from './orders/check';
import { judicialOrderHandlers } from './orders/handlers';
import { payFromRecharge } from './orders/money';
import { judicialData } from './personal-data';

export { missingHolidayYear } from './calendar/calendar';
export { originOf, sourceOf } from './documents/origin';
export { openServicesOf } from './offices/offices';
export { readDocument } from './orders/files';
export { issuedAbout, issuedIn, type Issued } from './orders/issued';
export { requireNoOpenOrders } from './personal-data';
export { judicialOrders } from './tables';

export const judicialModule = {
  handlers: (services: Services) => ({
    ...officeHandlers(services),
    ...templateHandlers(services),
    ...calendarHandlers(services),
    ...applicationHandlers(services),
    ...signingHandlers(services),
    ...judicialOrderHandlers(services),
    ...deskHandlers(services),
  }),
  jobs: (services: Services): JobHandlers => ({
    'check-order': { run: ({ id }, { signal }) => checkEvidence(services, id, signal) },
    'seal-document': { run: (document, { signal }) => publishDocument(services, document, signal) },
    'pay-from-recharge': { run: (recharge) => payFromRecharge(services, recharge) },
  }),
  personalData: [judicialData],
};
