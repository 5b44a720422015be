import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { transact } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { PROVIDER_ERRORS, type RefundOrder } from '../../../providers';
import { fromNow, MINUTE } from '../../../time';
import { gatewayOf, type PaymentServices } from '../orders/gateway';
import { findOrder } from '../orders/orders';
import { refunds, type RefundRow } from '../tables';
import { moveRefund } from './refunds';

const CLOSED = { zh: '支付渠道关闭了此退款。', en: 'The provider closed the refund.' };

type Gateway = Awaited<ReturnType<typeof gatewayOf>>;

/** One talk with the provider at a time, so that a refund cannot be given up while it is being sent. Undefined if it is busy or over. */
export async function withProvider<Result>(
  services: PaymentServices,
  id: string,
  talk: (gateway: Gateway, request: RefundOrder) => Promise<Result>,
) {
  const { db, config } = services;
  const thisOne = eq(refunds.id, id);
  const isFree = and(
    thisOne,
    eq(refunds.status, 'processing'),
    or(isNull(refunds.busyUntil), lt(refunds.busyUntil, new Date())),
  );
  const [refund] = await db
    .update(refunds)
    .set({ busyUntil: fromNow(2 * config.providerTimeoutMs + MINUTE) })
    .where(isFree)
    .returning();
  if (!refund) return undefined;
  let mayStillArrive = false;
  try {
    const order = await findOrder(db, undefined, refund.orderId);
    const request = {
      orderNo: order.no,
      refundNo: id.replaceAll('-', ''),
      amount: refund.amount,
      total: order.amount,
    };
    return await talk(await gatewayOf(services, order), request);
  } catch (error) {
    mayStillArrive = error instanceof ApiError && error.kind === PROVIDER_ERRORS.slow;
    throw error;
  } finally {
    if (!mayStillArrive) await db.update(refunds).set({ busyUntil: null }).where(thisOne);
  }
}

/** Safe to repeat. An error leaves it `processing`, because the provider may have paid it all the same. */
export async function payOut(services: PaymentServices, refund: RefundRow) {
  const { db } = services;
  await withProvider(services, refund.id, async (gateway, request) => {
    const progress = (await gateway.queryRefund(request)) ?? (await gateway.refund(request));
    if (progress === 'succeeded') await transact(db, (tx) => moveRefund(services, tx, refund, 'succeed'));
    if (progress === 'closed') await transact(db, (tx) => moveRefund(services, tx, refund, 'giveUp', CLOSED));
  }).catch(async (error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    await db
      .update(refunds)
      .set({ problem: error.text })
      .where(and(eq(refunds.id, refund.id), eq(refunds.status, 'processing')));
  });
}

export async function payOutWaiting(services: PaymentServices) {
  for (const refund of await services.db.select().from(refunds).where(eq(refunds.status, 'processing')))
    await payOut(services, refund);
}
