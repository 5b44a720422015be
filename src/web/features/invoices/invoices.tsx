import { FileTextOutlined } from '@ant-design/icons';
import { Checkbox, Select } from 'antd';
import { Navigate, useSearchParams } from 'react-router';
import type { Invoice } from '#generated/types';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import {
  Actions,
  dialog,
  FormField,
  formPage,
  listPage,
  Loaded,
  showPage,
  type Action,
  type Control,
  type Field,
  type Resource,
} from '../../kit';
import { COMMON } from '../../locales/common';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { CREATED } from '../money';
import { DOWNLOAD_INVOICE, INVOICE_FIELDS, INVOICE_STATUS } from './fields';
import { NEW_HEADER_FIELDS } from './headers';
import { INVOICE_TEXTS as TEXTS } from './texts';

/** The most that any installation's page size allows. */
const FULL_PAGE = { pageSize: 100 };

function HeaderInput({ id, value, onChange }: Control<string>) {
  const t = useText();
  const add = {
    label: TEXTS.addHeader,
    prominent: true,
    dialog: dialog('createInvoiceHeader', {
      fields: NEW_HEADER_FIELDS,
      done: false,
      onDone: (header) => onChange?.(header.id),
    }),
  };
  return (
    <Loaded query={useLoad('listInvoiceHeaders', FULL_PAGE)}>
      {({ list }) => (
        <div className="row">
          <Select
            {...{ id, value, onChange }}
            style={{ flex: '1 1 200px', minWidth: 0 }}
            options={list.map((header) => ({
              value: header.id,
              label: `${header.buyerName} · ${t(ENUM_LABELS.InvoiceType[header.invoiceType])}`,
            }))}
          />
          <Actions quiet actions={[add]} row={{}} />
        </div>
      )}
    </Loaded>
  );
}

function OrdersInput({ id, value = [], onChange }: Control<string[]>) {
  const t = useText();
  return (
    <Loaded query={useLoad('listOrders', { invoiceable: true, ...FULL_PAGE })}>
      {({ list }) => {
        if (list.length === 0) return <p className="muted">{t(TEXTS.noOrders)}</p>;
        const options = list.map((order) => ({
          value: order.id,
          label: `${formatYuan(order.invoiceable)} · ${order.no}`,
        }));
        const total = list.reduce(
          (sum, order) => sum + (value.includes(order.id) ? order.invoiceable : 0),
          0,
        );
        return (
          <div id={id} className="stack tight">
            <Checkbox.Group className="choices" {...{ options, value, onChange }} />
            <b>{t(TEXTS.total, { amount: formatYuan(total) })}</b>
          </div>
        );
      }}
    </Loaded>
  );
}

/** An order's page leads here with that order chosen. */
function OrdersItem({ field }: { field: Field }) {
  const initial = useSearchParams()[0].getAll('order');
  return <FormField field={{ ...field, initial, input: <OrdersInput /> }} />;
}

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
