import { Form } from 'antd';
import type { BuyerKind, InvoiceHeader } from '#generated/types';
import { pagesUnder } from '#rules/pages';
import {
  deleteAction,
  editAction,
  FormField,
  formPage,
  listPage,
  showPage,
  type Action,
  type Field,
  type Resource,
} from '../../kit';
import { CREATED } from '../money';
import { HEADER_FIELDS } from './fields';
import { INVOICE_TEXTS as TEXTS } from './texts';

const ROUTES = pagesUnder('/accountSetting/controlOverInvoices/header');

function OnlyForCompany({ field }: { field: Field }) {
  return Form.useWatch<BuyerKind | undefined>('buyerKind') === 'company' && <FormField field={field} />;
}

function TypeItem({ field }: { field: Field }) {
  const only = Form.useWatch<BuyerKind | undefined>('buyerKind') === 'company' ? undefined : ['ordinary'];
  return <FormField field={{ ...field, only }} />;
}

const COMPANY_FIELDS = [
  { name: 'taxNumber', item: OnlyForCompany, required: true, help: TEXTS.taxHelp },
  ...(['registeredAddress', 'registeredPhone', 'bankName', 'bankAccountNo'] as const).map((name) => ({
    name,
    item: OnlyForCompany,
  })),
] as const;

export const NEW_HEADER_FIELDS = [
  { name: 'buyerKind', initial: 'company' },
  { name: 'invoiceType', item: TypeItem, initial: 'ordinary' },
  'buyerName',
  ...COMPANY_FIELDS,
] as const;

const actions: Action<InvoiceHeader>[] = [
  editAction(ROUTES),
  deleteAction(ROUTES, 'deleteInvoiceHeader', TEXTS.deleteQuestion),
];

export const invoiceHeaders: Resource = {
  name: 'invoiceHeaders',
  title: TEXTS.headers,
  tabOf: 'invoices',
  list: listPage('listInvoiceHeaders', {
    route: ROUTES.list,
    columns: [
      { name: 'buyerName', linksTo: ROUTES.show },
      { name: 'taxNumber', from: 'md' },
      { name: 'invoiceType', width: 120 },
      CREATED,
    ],
    filters: ['q'],
    actions,
  }),
  show: showPage('getInvoiceHeader', {
    route: ROUTES.show,
    title: ({ buyerName }) => buyerName,
    fields: HEADER_FIELDS,
    actions,
  }),
  create: [
    formPage('createInvoiceHeader', {
      route: ROUTES.create,
      title: TEXTS.addHeader,
      fields: NEW_HEADER_FIELDS,
    }),
  ],
  edit: formPage('updateInvoiceHeader', {
    route: ROUTES.edit,
    title: TEXTS.editHeader,
    fields: ['buyerKind', { name: 'invoiceType', item: TypeItem }, 'buyerName', ...COMPANY_FIELDS],
  }),
};
