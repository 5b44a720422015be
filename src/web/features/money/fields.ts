import type { Order } from '#generated/types';
import { MONEY_TEXTS as TEXTS } from './texts';

export const ORDER_NO = { name: 'no', label: TEXTS.orderNo } as const;
export const METHOD = { name: 'method', label: TEXTS.method } as const;
export const REASON = { name: 'reason', label: TEXTS.reason } as const;
export const CREATED = { name: 'createdAt', width: 128, from: 'sm', sortable: true } as const;
export const ORDER_STATUS = {
  name: 'status',
  width: 110,
  colors: { pending: 'gold', reviewing: 'gold', paid: 'green', rejected: 'red' },
} as const;

export const ORDER_FIELDS = [
  ORDER_NO,
  ORDER_STATUS,
  REASON,
  'amount',
  'reportedAmount',
  'packageName',
  METHOD,
  'payerName',
  'tradeNo',

  { name: 'refunded', when: ({ refunded }: Order) => refunded > 0 },
  'createdAt',
  'paidAt',
] as const;

export const REFUND_COLUMNS = [
  { name: 'amount', width: 110 },
  {
    name: 'status',
    width: 120,
    colors: { requested: 'gold', processing: 'blue', succeeded: 'green', rejected: 'red' },
  },
  { ...METHOD, width: 120, from: 'lg' },
  { ...REASON, from: 'xl' },
  { name: 'problem', width: 240 },
  CREATED,
] as const;

export const isRefundable = ({ refundable }: Order) => refundable > 0;
