import { and, eq, inArray, lte, ne } from 'drizzle-orm';
import type { OutsideLink } from '#generated/types';
import { truncate } from '#rules/format';
import { apiPath, PAGES, withQuery } from '#rules/pages';
import { transact } from '../../../db/database';
import type { Call } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { readUpTo } from '../../../http/uploads';
import type { Payment } from '../../../providers';
import { DAY, fromNow, MINUTE } from '../../../time';
import { findPlatform, getPlatform, rootFor } from '../../platforms';
import { MONEY_ERRORS } from '../errors';
import { orders, type OrderRow } from '../tables';
import { gatewayOf, type PaymentServices } from './gateway';
import { creditOrder, moveOrder } from './orders';

export const PAYABLE_MS = 30 * MINUTE;
/** How long a closed order is still asked about. A notification credits it even after that. */
const WATCHED_MS = 2 * DAY;
const CHECKS_AT_ONCE = 50;
const MAX_NOTIFICATION_BYTES = 64 * 1024;

const SUBJECT = '账户充值';

export async function paymentLink(
  services: PaymentServices,
  call: Call<'getPaymentLink'>,
  order: OrderRow,
): Promise<OutsideLink> {
  const { db, config } = services;
  const { id, no: orderNo, amount, method, expiresAt, platformId } = order;
  if (order.status !== 'pending' || !expiresAt || expiresAt <= new Date())
    throw new ApiError(MONEY_ERRORS.moved);
  if (order.codeUrl) return { url: order.codeUrl };

  const platform = await getPlatform(db, platformId);
  const root = rootFor(config, platform, call.request);
  const notifyUrl =
    root +
    apiPath(method === 'alipay' ? 'takeAlipayNotification' : 'takeWechatNotification', {
      platform: platformId,
    });
  const bill = {
    orderNo,
    amount,
    expiresAt,
    notifyUrl,
    returnUrl: root + withQuery(PAGES.order, { id }),
    subject: `${truncate(platform.name, 30)} ${SUBJECT}`,
  };
  const url = await (await gatewayOf(services, order)).begin(bill);
  if (method === 'wechat') await db.update(orders).set({ codeUrl: url }).where(eq(orders.id, id));
  return { url };
}

/** False if the payment is not this order's whole amount. That is kept for the operator, and nothing is credited. */
async function takePayment(
  services: PaymentServices,
  order: OrderRow,
  { orderNo, amount, tradeNo }: Payment,
): Promise<boolean> {
  if (orderNo !== order.no) return false;
  if (amount === order.amount)
    await transact(services.db, (tx) => creditOrder(services, tx, order, 'pay', tradeNo));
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
    .where(and(eq(orders.platformId, platform), eq(orders.method, method), eq(orders.no, payment.orderNo)));
  if (!order || !(await takePayment(services, order, payment))) await refuse();
}

/** Asks the provider, and credits what has been paid. Otherwise it closes the trade, if that is wanted. True if it did. */
export async function askProvider(
  services: PaymentServices,
  order: OrderRow,
  { thenClose }: { thenClose: boolean },
): Promise<boolean> {
  const gateway = await gatewayOf(services, order);
  const payment = await gateway.query(order.no);
  if (payment && (await takePayment(services, order, payment))) return false;
  if (thenClose && !payment) await gateway.close(order.no);
  return thenClose;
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
    const wasAnswered = await askProvider(services, order, { thenClose: isOverdue(order) }).then(
      () => true,
      (err: unknown) => {
        logger.warn({ err, order: order.no }, 'An order could not be checked');
        return false;
      },
    );
    // Also while the provider is down, because a late payment is credited anyway.
    if (isOverdue(order)) await moveOrder(db, order.id, 'close');
    const checkAt = wasAnswered && age > WATCHED_MS ? null : fromNow(Math.max(MINUTE, age / 4));
    await db
      .update(orders)
      .set({ checkAt })
      .where(and(eq(orders.id, order.id), ne(orders.status, 'paid')));
  }
}
