import { and, eq, isNull, lt, or } from 'drizzle-orm';
import { fill, type Text } from '#rules/text';
import { transact } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { ProviderError, type RefundOrder } from '../../../providers';
import { fromNow, MINUTE } from '../../../time';
import { gatewayOf, type PaymentServices } from '../orders/gateway';
import { findOrder } from '../orders/orders';
import { refunds, type RefundRow } from '../tables';
import { moveRefund } from './refunds';

const CLOSED = { zh: '支付渠道关闭了此退款。', en: 'The provider closed the refund.' };
const UNKNOWN = {
  zh: '暂时无法向支付渠道查询此退款（{detail}），结果未确认。请勿另行退款，平台每分钟以同一单号核对。',
  en: 'The provider cannot be asked about this refund ({detail}), so the result is unconfirmed. Do not pay it another way: it is checked every minute under the same number.',
};
const UNPAID = {
  zh: '支付渠道未受理此退款（{detail}），款项尚未退回。平台每分钟重试，运营者也可以驳回。',
  en: 'The provider has not taken this refund on ({detail}), and it is unpaid. It is tried every minute, unless the operator rejects it.',
};

/** For the failures that have no code of the provider's. */
const DETAILS: Partial<Record<string, Text>> = {
  slow: { zh: '超时', en: 'no answer in time' },
  forged: { zh: '签名或内容不符', en: 'a wrong signature or content' },
};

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
    mayStillArrive = error instanceof ProviderError && error.fault.kind === 'slow';
    throw error;
  } finally {
    if (!mayStillArrive) await db.update(refunds).set({ busyUntil: null }).where(thisOne);
  }
}

/** A query that fails changes nothing, but an earlier attempt may have paid. */
function problemOf(error: ApiError, isKnownUnpaid: boolean) {
  if (error instanceof ProviderError && error.isUnconfirmed) return error.text;
  const detail =
    error instanceof ProviderError ? (DETAILS[error.fault.kind] ?? error.fault.detail) : error.text;
  return fill(isKnownUnpaid ? UNPAID : UNKNOWN, { detail });
}

/** Safe to repeat. An error leaves it `processing`, because the provider may have paid it all the same. */
export async function payOut(services: PaymentServices, refund: RefundRow) {
  const { db } = services;
  const note = (problem: RefundRow['problem']) =>
    db
      .update(refunds)
      .set({ problem })
      .where(and(eq(refunds.id, refund.id), eq(refunds.status, 'processing')));
  let isKnownUnpaid = false;
  await withProvider(services, refund.id, async (gateway, request) => {
    const known = await gateway.queryRefund(request);
    isKnownUnpaid = known === undefined;
    const progress = known ?? (await gateway.refund(request));
    if (progress === 'processing') await note(null);
    if (progress === 'succeeded') await transact(db, (tx) => moveRefund(services, tx, refund, 'succeed'));
    if (progress === 'closed') await transact(db, (tx) => moveRefund(services, tx, refund, 'giveUp', CLOSED));
  }).catch(async (error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    await note(problemOf(error, isKnownUnpaid));
  });
}

export async function payOutWaiting(services: PaymentServices) {
  for (const refund of await services.db.select().from(refunds).where(eq(refunds.status, 'processing')))
    await payOut(services, refund);
}
