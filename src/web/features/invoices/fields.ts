import type { Invoice } from '#generated/types';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { INVOICE_TEXTS as TEXTS } from './texts';

export const INVOICE_STATUS = {
  name: 'status',
  width: 110,
  colors: { pending: 'gold', issued: 'green', rejected: 'red' },
} as const;
export const HEADER_FIELDS = [
  'buyerName',
  'buyerKind',
  'invoiceType',
  'taxNumber',
  'registeredAddress',
  'registeredPhone',
  'bankName',
  'bankAccountNo',
] as const;

export const INVOICE_FIELDS = [
  INVOICE_STATUS,
  { name: 'reason', label: { zh: '原因', en: 'Reason' } },
  'amount',
  'invoiceNo',
  'reversalNo',
  ...HEADER_FIELDS,
  'orderNos',
  'remark',
  'createdAt',
  'decidedAt',
] as const;

export const DOWNLOAD_INVOICE = {
  label: TEXTS.download,
  prominent: true,
  when: ({ fileName }: Invoice) => fileName !== undefined,
  run: ({ id, fileName = '' }: Invoice) => download(urlOf('downloadInvoice', { id }), fileName),
};
