import { BankOutlined, RollbackOutlined } from '@ant-design/icons';
import { Card, Image } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Order, Refund } from '#generated/types';
import { formatYuan } from '#rules/money';
import { linkTo, PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import { urlOf } from '../../api/client';
import { dialog, listPage, showPage, type Resource } from '../../kit';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import {
  CREATED,
  isRefundable,
  METHOD,
  ORDER_FIELDS,
  ORDER_NO,
  ORDER_STATUS,
  REASON,
  REFUND_COLUMNS,
} from '../money';
import { FINANCE_TEXTS as TEXTS } from './texts';

const isToConfirm = ({ status }: Order) => status === 'reviewing';
export const REFUSAL = { fields: [REASON], isDangerous: true } as const;

function OrderLayout({ row: { id, method }, details }: { row: Order; details: ReactNode }) {
  const t = useText();
  return (
    <div className="two-columns cards">
      <Card>{details}</Card>
      {method === 'bank' && (
        <Card>
          <Image src={urlOf('getVoucher', { id })} alt={t(FIELD_LABELS.voucherId)} />
        </Card>
      )}
    </div>
  );
}

export const transfers: Resource = {
  name: 'transfers',
  title: TEXTS.transfers,
  icon: <BankOutlined />,
  group: MENU_GROUPS.finance,
  list: listPage('listAllOrders', {
    route: PAGES.adminTransfers,
    description: TEXTS.transfersAbout,
    columns: [
      {
        ...ORDER_NO,
        render: ({ id, no }) => (
          <Link className="mono" to={linkTo(PAGES.adminTransfer, { id })}>
            {no}
          </Link>
        ),
      },
      { name: 'holderName', from: 'lg' },
      { name: 'amount', width: 110 },
      { ...METHOD, width: 120, from: 'md' },
      ORDER_STATUS,
      CREATED,
    ],
    filters: ['q', 'status', METHOD],
  }),
  show: showPage('getAnyOrder', {
    route: PAGES.adminTransfer,
    title: ({ no }) => no,
    layout: OrderLayout,
    fields: ['holderName', ...ORDER_FIELDS],
    actions: [
      {
        label: TEXTS.confirm,
        prominent: true,
        when: isToConfirm,
        dialog: dialog('confirmTransfer', {
          description: TEXTS.confirmAbout,
          fields: ['receivedAmount', 'tradeNo'],
        }),
      },
      { label: TEXTS.reject, prominent: true, when: isToConfirm, dialog: dialog('rejectTransfer', REFUSAL) },
      {
        label: TEXTS.endDispute,
        prominent: true,
        when: ({ reportedAmount }) => reportedAmount !== undefined,
        dialog: dialog('endDispute', { ...REFUSAL, description: TEXTS.endDisputeAbout }),
      },
      {
        label: TEXTS.openRefund,
        when: isRefundable,
        dialog: dialog('openRefund', {
          description: ({ refundable }: Order) =>
            fill(TEXTS.openRefundAbout, { most: formatYuan(refundable) }),
          fields: ['amount', REASON],
        }),
      },
    ],
  }),
};

export const refundQueue: Resource = {
  name: 'refundQueue',
  title: TEXTS.refunds,
  icon: <RollbackOutlined />,
  group: MENU_GROUPS.finance,
  list: listPage('listAllRefunds', {
    route: PAGES.adminRefunds,
    columns: [
      {
        name: 'holderName',
        render: ({ orderId, holderName }) => (
          <Link to={linkTo(PAGES.adminTransfer, { id: orderId })}>{holderName}</Link>
        ),
      },
      ...REFUND_COLUMNS,
    ],
    filters: ['status'],
    actions: [
      {
        label: TEXTS.approve,
        when: ({ status }) => status === 'requested',
        dialog: dialog('approveRefund', {
          description: ({ method, amount }: Refund) =>
            fill(method === 'bank' ? TEXTS.approveBank : TEXTS.approveOnline, { amount: formatYuan(amount) }),
          isDangerous: true,
          done: false,
        }),
      },
      {
        label: TEXTS.reject,
        when: ({ status }) => status === 'requested' || status === 'processing',
        dialog: dialog('rejectRefund', REFUSAL),
      },
    ],
  }),
};
