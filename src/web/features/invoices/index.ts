export { DOWNLOAD_INVOICE, INVOICE_FIELDS, INVOICE_STATUS } from './fields';
export { invoiceHeaders } from './headers';
export { invoices } from './invoices';
