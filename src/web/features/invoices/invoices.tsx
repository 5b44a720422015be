import { FileTextOutlined } from '@ant-design/icons';
import { Navigate } from 'react-router';
import type { Invoice } from '#generated/types';
import { PAGES, withQuery } from '#rules/pages';
import { dialog, formPage, listPage, showPage, type Action, type Resource } from '../../kit';
import { COMMON } from '../../locales/common';
import { MENU_GROUPS } from '../../locales/menu';
import { CREATED } from '../money';
import { DOWNLOAD_INVOICE, INVOICE_FIELDS, INVOICE_STATUS } from './fields';
import { HeaderInput, OrdersItem } from './inputs';
import { INVOICE_TEXTS as TEXTS } from './texts';

const HEADER = { name: 'headerId', input: <HeaderInput /> } as const;

const actions: Action<Invoice>[] = [
  DOWNLOAD_INVOICE,
  {
    label: TEXTS.reapply,
    prominent: true,
    when: ({ status }) => status === 'rejected',
    dialog: dialog('reapplyForInvoice', {
      description: TEXTS.reapplyAbout,
      fields: [HEADER],
      done: TEXTS.applied,
    }),
  },
];

export const invoices: Resource = {
  name: 'invoices',
  title: TEXTS.title,
  icon: <FileTextOutlined />,
  group: MENU_GROUPS.account,
  list: listPage('listInvoices', {
    route: PAGES.invoices,
    description: TEXTS.about,
    columns: [
      { name: 'buyerName', linksTo: PAGES.invoice },
      { name: 'invoiceNo', from: 'lg' },
      { name: 'amount', width: 110 },
      INVOICE_STATUS,
      CREATED,
    ],
    filters: ['q', 'status'],
    actions,
  }),
  show: showPage('getInvoice', {
    route: PAGES.invoice,
    title: ({ buyerName }) => buyerName,
    fields: INVOICE_FIELDS,
    actions,
  }),
  create: [
    formPage('applyForInvoice', {
      route: PAGES.applyForInvoice,
      title: TEXTS.apply,
      description: TEXTS.applyAbout,
      submit: COMMON.send,
      fields: [{ name: 'orderIds', item: OrdersItem }, HEADER, 'remark'],
      next: ({ id }) => withQuery(PAGES.invoice, { id }),
    }),
  ],
  more: [
    {
      route: '/accountSetting/controlOverInvoices',
      operation: 'listInvoices',
      element: <Navigate to={PAGES.invoices} replace />,
    },
  ],
};
