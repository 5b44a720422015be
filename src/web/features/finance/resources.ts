import { offers, prices } from './catalogue';
import { invoiceQueue } from './invoices';
import { refundQueue, transfers } from './payments';
import { reconciliation } from './reconciliation';

export const resources = [prices, offers, transfers, refundQueue, invoiceQueue, reconciliation];
