import type { Handlers } from '../../http/call';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { limitHandlers } from './limits';
import { orderHandlers } from './orders/handlers';
import { checkOpenOrders } from './orders/online';
import { transferHandlers } from './orders/transfers';
import { planHandlers } from './plans';
import { moneyData } from './personal-data';
import { priceHandlers } from './price-handlers';
import { reconcile } from './reconcile';
import { refundHandlers } from './refunds/handlers';
import { payRefundsJob } from './refunds/payout';
import { listInvited } from './rewards';
import { statementHandlers } from './statement';

export { agreePrices, endReservations, reservePrices, reserveAmounts, settlePart } from './charges';
export { lockWallet } from './ledger';
export { rechargeFor } from './orders/handlers';
export { isInvoiceable, orMoved } from './orders/orders';
export { countPendingTransfers } from './orders/transfers';
export { describePrices, listPricesOf, pricesFor, type Prices } from './prices';
export { countPendingRefunds } from './refunds/handlers';
export { rewardInviter } from './rewards';
export { reconcile } from './reconcile';
export { charges, ledger, orders } from './tables';

export const moneyModule = {
  handlers: (services: Services) =>
    ({
      ...priceHandlers(services),
      ...planHandlers(services),
      ...limitHandlers(services),
      ...statementHandlers(services),
      ...orderHandlers(services),
      ...transferHandlers(services),
      ...refundHandlers(services),
      listInvited: (call) => listInvited(services, call),
      reconcile: ({ platformId }) => reconcile(services.db, platformId),
    }) satisfies Partial<Handlers>,
  jobs: (services: Services): JobHandlers => ({
    'check-orders': { run: () => checkOpenOrders(services) },
    'pay-refunds': payRefundsJob(services),
  }),
  personalData: [moneyData],
};
