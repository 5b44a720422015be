import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Refund, RefundRequest, RefundStatus } from '#generated/types';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { only, type Db, type Tx } from '../../../db/database';
import { ApiError, invalidAt } from '../../../http/errors';
import { fieldsOf, insertRow, moveRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { notify } from '../../notifications';
import { MONEY_ERRORS } from '../errors';
import { lockWallet, post } from '../ledger';
import { describeOrders, findOrder, orMoved } from '../orders/orders';
import { orders, refunds, type RefundRow } from '../tables';

const TEXTS = {
  tooMuch: {
    zh: '最多可退 {most}：不超过该订单未退的部分，也不超过未用的充值余额。',
    en: 'At most {most} can be refunded: what is left of this order, and of the money that you recharged.',
  },
  succeeded: {
    zh: '退款 {amount} 已原路退回。',
    en: 'Your refund of {amount} has been paid, the way that the money came.',
  },
  rejected: {
    zh: '退款 {amount} 未能完成，已退回余额。{problem}',
    en: 'Your refund of {amount} was not paid, and is back in your balance. {problem}',
  },
} satisfies Record<string, Text>;

/** Every allowed change of status. */
const MOVES = {
  send: { from: ['requested'], to: 'processing' },
  payByBank: { from: ['requested'], to: 'succeeded' },
  succeed: { from: ['processing'], to: 'succeeded' },
  reject: { from: ['requested'], to: 'rejected' },
  giveUp: { from: ['processing'], to: 'rejected' },
} satisfies Record<string, { from: RefundStatus[]; to: RefundStatus }>;

export async function describeRefunds(db: Db, rows: RefundRow[]): Promise<Refund[]> {
  const orderIds = rows.map(({ orderId }) => orderId);
  const paid = await describeOrders(db, await db.select().from(orders).where(inArray(orders.id, orderIds)));
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'orderId', 'status', 'amount', 'reason', 'problem', 'createdAt'),
    ...fieldsOf(only(paid.filter(({ id }) => id === row.orderId)), 'no', 'method', 'holderName'),
  }));
}

export const describeRefund = async (db: Db, row: RefundRow) => only(await describeRefunds(db, [row]));

const changeRefunded = (tx: Tx, orderId: string, by: number) =>
  tx
    .update(orders)
    .set({ refunded: sql`${orders.refunded} + ${by}` })
    .where(eq(orders.id, orderId));

/** The money leaves the balance now, so that it can be neither spent nor invoiced while the refund is under way. */
export async function openRefund(
  tx: Tx,
  among: SQL | undefined,
  id: string,
  { amount, reason }: RefundRequest,
) {
  const wallet = await lockWallet(tx, await findOrder(tx, among, id));
  const order = await findOrder(tx, among, id);
  if (order.status !== 'paid' || order.method === 'balance') throw new ApiError(MONEY_ERRORS.moved);
  if (order.invoiceId) throw new ApiError(MONEY_ERRORS.invoiced);
  const most = Math.min(order.amount - order.refunded, wallet.cash);
  if (amount > most) throw invalidAt('amount', TEXTS.tooMuch, { most: formatYuan(most) });

  const refund = await insertRow(tx, refunds, {
    ...fieldsOf(order, 'platformId', 'accountId', 'actorId'),
    orderId: id,
    status: 'requested',
    amount,
    reason: reason.trim(),
  });
  await changeRefunded(tx, id, amount);
  await post(tx, wallet, [
    { movement: 'refund', from: 'cash', to: 'refunding', amount, causeId: refund.id, subject: order.no },
  ]);
  return describeRefund(tx, refund);
}

export async function moveRefund(
  services: Uses<'jobs'>,
  tx: Tx,
  refund: RefundRow,
  name: keyof typeof MOVES,
  problem: Text | null = null,
) {
  const { to } = MOVES[name];
  const { id, amount, orderId } = refund;
  const wallet = await lockWallet(tx, refund);
  const moved = orMoved(await moveRow(tx, refunds, id, MOVES[name], { problem }));
  const { no, method } = await findOrder(tx, undefined, orderId);
  if (to === 'processing' || method === 'balance') return moved;

  const posting = { from: 'refunding', amount, causeId: id, subject: no } as const;
  if (to === 'rejected') await changeRefunded(tx, orderId, -amount);
  await post(tx, wallet, [
    to === 'succeeded'
      ? { ...posting, movement: 'refundPaid', to: method }
      : { ...posting, movement: 'refundReturned', to: 'cash' },
  ]);
  await notify(services, tx, refund, {
    kind: 'money',
    text: fill(TEXTS[to], { amount: formatYuan(amount), problem: problem ?? '' }),
    path: withQuery(PAGES.order, { id: orderId }),
  });
  return moved;
}
