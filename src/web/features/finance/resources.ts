import { plans, prices } from './catalogue';
import { invoiceQueue } from './invoices';
import { refundQueue, transfers } from './payments';
import { reconciliation } from './reconciliation';

export const resources = [prices, plans, transfers, refundQueue, invoiceQueue, reconciliation];
