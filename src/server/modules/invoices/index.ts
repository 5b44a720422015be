import type { Services } from '../../services';
import { applicationHandlers } from './applications';
import { headerHandlers } from './headers';
import { issuingHandlers } from './issuing';
import { invoiceData } from './personal-data';

export { countPendingInvoices } from './issuing';

export const invoicesModule = {
  handlers: (services: Services) => ({
    ...headerHandlers(services),
    ...applicationHandlers(services),
    ...issuingHandlers(services),
  }),
  personalData: [invoiceData],
};
