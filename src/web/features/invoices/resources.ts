import { invoiceHeaders } from './headers';
import { invoices } from './invoices';

export const resources = [invoices, invoiceHeaders];
