export { offers, prices } from './catalogue';
export { invoiceQueue } from './invoices';
export { refundQueue, transfers } from './payments';
export { reconciliation } from './reconciliation';
