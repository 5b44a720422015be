import type { Services } from '../../services';
import { applicationHandlers } from './applications';
import { headerHandlers } from './headers';
import { issuingHandlers } from './issuing';

export { countPendingInvoices } from './issuing';
export { invoiceData } from './personal-data';

export const invoiceHandlers = (services: Services) => ({
  ...headerHandlers(services),
  ...applicationHandlers(services),
  ...issuingHandlers(services),
});
