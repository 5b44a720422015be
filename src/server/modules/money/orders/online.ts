import { and, eq, inArray, lte, ne, sql } from 'drizzle-orm';
import { transact, type Db, type Tx } from '../../../db/database';
import type { Call } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { readUpTo } from '../../../http/uploads';
import type { Payment } from '../../../providers';
import { DAY, fromNow, MINUTE } from '../../../time';
import { findPlatform } from '../../platforms';
import { MONEY_ERRORS } from '../errors';
import { lockWallet } from '../ledger';
import { orders, type OrderRow } from '../tables';
import { attemptNos, orderNoIn } from './attempts';
import { gatewayOf, type PaymentServices } from './gateway';
import { creditOrder, findOrder, insertOrder, moveOrder } from './orders';

export const PAYABLE_MS = 30 * MINUTE;
/** How long a closed order is still asked about. A notification credits it even after that. */
const WATCHED_MS = 2 * DAY;
const CHECKS_AT_ONCE = 50;
const MAX_NOTIFICATION_BYTES = 64 * 1024;

/** Whether the provider's payment under this number is in the books. */
const isCredited = async (db: Db, { platformId, accountId }: OrderRow, number: string) =>
  (await db.$count(
    orders,
    and(
      eq(orders.platformId, platformId),
      eq(orders.accountId, accountId),
      eq(orders.status, 'paid'),
      eq(sql`coalesce(${orders.paidNo}, ${orders.no})`, number),
    ),
  )) > 0;

/** A second attempt that was paid as well becomes a recharge of its own, which can be spent or refunded. */
async function credit(services: PaymentServices, tx: Tx, known: OrderRow, { orderNo, tradeNo }: Payment) {
  await lockWallet(tx, known);
  if (await isCredited(tx, known, orderNo)) return;
  const order = await findOrder(tx, undefined, known.id);
  const { platformId, accountId, actorId, method, amount } = order;
  const unpaid =
    order.status === 'paid'
      ? await insertOrder(tx, { platformId, accountId, actorId, method, amount, status: 'pending' })
      : order;
  await creditOrder(services, tx, unpaid, 'pay', tradeNo, orderNo);
}

/** False if the payment is not this order's whole amount. That is kept for the operator, and nothing is credited. */
async function takePayment(services: PaymentServices, order: OrderRow, payment: Payment): Promise<boolean> {
  const { orderNo, amount } = payment;
  if (!attemptNos(order).includes(orderNo)) return false;
  if (amount === order.amount) await transact(services.db, (tx) => credit(services, tx, order, payment));
  else
    await services.db
      .update(orders)
      .set({ reportedAmount: amount })
      .where(and(eq(orders.id, order.id), inArray(orders.status, ['pending', 'closed'])));
  return amount === order.amount;
}

export async function takeNotification(
  services: PaymentServices,
  method: 'alipay' | 'wechat',
  { path: { platform }, request, body }: Pick<Call<'takeWechatNotification'>, 'path' | 'request' | 'body'>,
) {
  const { db } = services;
  const refuse = () => Promise.reject(new ApiError(MONEY_ERRORS.badNotification));
  const gateway = await gatewayOf(services, { platformId: (await findPlatform(db, platform)).id, method });
  const text = (await readUpTo(body, MAX_NOTIFICATION_BYTES)).toString();
  const payment = await gateway.readNotification({ headers: request.headers, body: text }).catch(refuse);
  if (!payment) return;
  const [order] = await db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.platformId, platform),
        eq(orders.method, method),
        eq(orders.no, orderNoIn(payment.orderNo)),
      ),
    );
  if (!order || !(await takePayment(services, order, payment))) await refuse();
}

/** Asks the provider, and credits what has been paid. It closes the unpaid attempts, if that is wanted. True if the order can then be closed. */
export async function askProvider(
  services: PaymentServices,
  order: OrderRow,
  { thenClose }: { thenClose: boolean },
): Promise<boolean> {
  const gateway = await gatewayOf(services, order);
  let isPaid = false;
  for (const number of attemptNos(order)) {
    if (await isCredited(services.db, order, number)) {
      isPaid = true;
      continue;
    }
    const payment = await gateway.query(number);
    if (payment) isPaid = (await takePayment(services, order, payment)) || isPaid;
    else if (thenClose) await gateway.close(number);
  }
  return thenClose && !isPaid;
}

export const isOverdue = ({ status, expiresAt }: OrderRow) =>
  status === 'pending' && expiresAt !== null && expiresAt <= new Date();

/** Polls the provider, in case a payment's notification was lost. An order is asked about less often as it grows older. */
export async function checkOpenOrders(services: PaymentServices) {
  const { db, logger } = services;
  const due = await db
    .select()
    .from(orders)
    .where(lte(orders.checkAt, new Date()))
    .orderBy(orders.checkAt)
    .limit(CHECKS_AT_ONCE);
  for (const order of due) {
    const age = Date.now() - order.createdAt.getTime();
    const isPaid = order.status === 'paid';
    const wasAnswered = await askProvider(services, order, { thenClose: isPaid || isOverdue(order) }).then(
      () => true,
      (err: unknown) => {
        logger.warn({ err, order: order.no }, 'An order could not be checked');
        return false;
      },
    );
    // Also while the provider is down, because a late payment is credited anyway.
    if (isOverdue(order)) await moveOrder(db, order.id, 'close');
    const isDone = wasAnswered && age > (isPaid ? PAYABLE_MS : WATCHED_MS);
    await db
      .update(orders)
      .set({ checkAt: isDone ? null : fromNow(Math.max(MINUTE, age / 4)) })
      .where(and(eq(orders.id, order.id), isPaid ? undefined : ne(orders.status, 'paid')));
  }
}
