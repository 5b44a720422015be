import {
  FileTextOutlined,
  RollbackOutlined,
  StopOutlined,
  SyncOutlined,
  WalletOutlined,
} from '@ant-design/icons';
import { Card } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order } from '#generated/types';
import { formatYuan, WECHAT_PAY_PAGE } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { fill } from '#rules/text';
import { dialog, formPage, listPage, showPage, type Action, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { CREATED, isRefundable, METHOD, ORDER_FIELDS, ORDER_NO, ORDER_STATUS, REASON } from './fields';
import { BalanceCards, SpendingChart } from './Overview';
import { Payment, WechatPayPage } from './Payment';
import { RECHARGE_FIELDS } from './recharge-fields';
import { MONEY_TEXTS as TEXTS } from './texts';

const actions: Action<Order>[] = [
  {
    label: TEXTS.invoice,
    icon: <FileTextOutlined />,
    prominent: true,
    when: ({ invoiceable }) => invoiceable > 0,
    to: ({ id }) => withQuery(PAGES.applyForInvoice, { order: id }),
  },
  {
    label: TEXTS.viewInvoice,
    icon: <FileTextOutlined />,
    prominent: true,
    when: ({ invoiceId }) => invoiceId !== undefined,
    to: ({ invoiceId = '' }) => withQuery(PAGES.invoice, { id: invoiceId }),
  },
  {
    label: TEXTS.refund,
    icon: <RollbackOutlined />,
    when: isRefundable,
    dialog: dialog('requestRefund', {
      description: ({ refundable }: Order) => fill(TEXTS.refundUpTo, { most: formatYuan(refundable) }),
      fields: ['amount', REASON],
      done: TEXTS.refundAsked,
    }),
  },
  {
    label: TEXTS.check,
    icon: <SyncOutlined />,
    when: ({ status, method }) => status === 'closed' && method !== 'bank',
    operation: 'checkOrder',
    done: TEXTS.checked,
  },
  {
    label: TEXTS.close,
    icon: <StopOutlined />,
    when: ({ status }) => status === 'pending',
    operation: 'closeOrder',
    question: TEXTS.closeQuestion,
  },
];

const OrderLayout = ({ row, details }: { row: Order; details: ReactNode }) => (
  <div className="two-columns cards">
    {row.status !== 'paid' && row.status !== 'rejected' && (
      <Card>
        <Payment id={row.id} />
      </Card>
    )}
    <Card>{details}</Card>
  </div>
);

export const orders: Resource = {
  name: 'orders',
  title: TEXTS.costCentre,
  icon: <WalletOutlined />,
  group: MENU_GROUPS.account,
  list: listPage('listOrders', {
    route: PAGES.costCentre,
    header: BalanceCards,
    footer: SpendingChart,
    columns: [
      {
        ...ORDER_NO,
        render: ({ id, no }) => (
          <Link className="mono" to={withQuery(PAGES.order, { id })}>
            {no}
          </Link>
        ),
      },
      { name: 'packageName', from: 'xl' },
      { name: 'amount', width: 110 },
      { ...METHOD, width: 120, from: 'md' },
      ORDER_STATUS,
      CREATED,
    ],
    filters: ['q', 'status', METHOD, 'invoiceable'],
    actions,
  }),
  show: showPage('getOrder', {
    route: PAGES.order,
    title: ({ no }) => no,
    layout: OrderLayout,
    fields: ORDER_FIELDS,
    actions,
  }),
  create: [
    formPage('createRecharge', {
      route: '/accountSetting/costCenter/recharge',
      title: TEXTS.recharge,
      submit: TEXTS.recharge,
      fields: RECHARGE_FIELDS,
      next: ({ id, method }) =>
        method === 'wechat' ? withQuery(WECHAT_PAY_PAGE, { id }) : withQuery(PAGES.order, { id }),
    }),
  ],
  more: [{ route: WECHAT_PAY_PAGE, operation: 'getPaymentLink', element: <WechatPayPage /> }],
};
