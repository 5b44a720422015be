import { and, eq, isNull, lte, or } from 'drizzle-orm';
import { fill, type Text } from '#rules/text';
import { transact } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import type { JobHandler } from '../../../jobs/registry';
import { ProviderError } from '../../../providers';
import { fromNow, MINUTE } from '../../../time';
import { MONEY_ERRORS } from '../errors';
import { paidNoOf } from '../orders/attempts';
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

const isProcessing = eq(refunds.status, 'processing');
const whileProcessing = ({ id }: RefundRow) => and(eq(refunds.id, id), isProcessing);

async function atProvider(services: PaymentServices, refund: RefundRow) {
  const order = await findOrder(services.db, undefined, refund.orderId);
  const gateway = await gatewayOf(services, order);
  const request = {
    orderNo: paidNoOf(order),
    refundNo: refund.id.replaceAll('-', ''),
    amount: refund.amount,
    total: order.amount,
  };
  return { query: () => gateway.queryRefund(request), pay: () => gateway.refund(request) };
}

/** Records the request before it is sent. Undefined if the refund is over, or an earlier request may still arrive. */
async function send<Progress>(
  { db, config }: PaymentServices,
  refund: RefundRow,
  pay: () => Promise<Progress>,
) {
  const noneInFlight = or(isNull(refunds.inFlightUntil), lte(refunds.inFlightUntil, new Date()));
  const marked = await db
    .update(refunds)
    .set({ inFlightUntil: fromNow(config.providerTimeoutMs + MINUTE) })
    .where(and(whileProcessing(refund), noneInFlight))
    .returning();
  if (marked.length === 0) return undefined;
  let mayStillArrive = false;
  try {
    return await pay();
  } catch (error) {
    mayStillArrive = error instanceof ProviderError && error.fault.kind === 'slow';
    throw error;
  } finally {
    if (!mayStillArrive)
      await db.update(refunds).set({ inFlightUntil: new Date() }).where(eq(refunds.id, refund.id));
  }
}

/** Refuses unless the provider has not paid it and no request is on its way. */
export async function requireUnpaid(services: PaymentServices, refund: RefundRow) {
  if (refund.inFlightUntil && refund.inFlightUntil > new Date()) throw new ApiError(MONEY_ERRORS.moved);
  const progress = await (await atProvider(services, refund)).query();
  if (progress && progress !== 'closed') throw new ApiError(MONEY_ERRORS.refundUnderWay);
}

/** A query that fails changes nothing, but an earlier attempt may have paid. */
function problemOf(error: ApiError, isKnownUnpaid: boolean) {
  if (error instanceof ProviderError && error.isUnconfirmed) return error.text;
  const detail =
    error instanceof ProviderError ? (DETAILS[error.fault.kind] ?? error.fault.detail) : error.text;
  return fill(isKnownUnpaid ? UNPAID : UNKNOWN, { detail });
}

/** Safe to repeat. It returns the problem, if any, and leaves it `processing`: the provider may have paid all the same. */
export async function payOut(services: PaymentServices, refund: RefundRow): Promise<Text | undefined> {
  const { db } = services;
  const note = (problem: Text | null) => db.update(refunds).set({ problem }).where(whileProcessing(refund));
  let isKnownUnpaid = false;
  try {
    const { query, pay } = await atProvider(services, refund);
    const known = await query();
    isKnownUnpaid = known === undefined;
    const progress = known ?? (await send(services, refund, pay));
    if (progress === 'processing') await note(null);
    if (progress === 'succeeded') await transact(db, (tx) => moveRefund(services, tx, refund, 'succeed'));
    if (progress === 'closed') await transact(db, (tx) => moveRefund(services, tx, refund, 'giveUp', CLOSED));
    return undefined;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const problem = problemOf(error, isKnownUnpaid);
    return (await note(problem).returning()).length > 0 ? problem : undefined;
  }
}

/** Returns the problems of those that are not settled. */
export async function payOutWaiting(services: PaymentServices) {
  const problems: Text[] = [];
  for (const refund of await services.db.select().from(refunds).where(isProcessing)) {
    const problem = await payOut(services, refund);
    if (problem) problems.push(problem);
  }
  return problems;
}

export const payRefundsJob = (services: PaymentServices): JobHandler<object> => ({
  findDue: async () => ((await services.db.$count(refunds, isProcessing)) > 0 ? [{}] : []),
  async run() {
    const [problem] = await payOutWaiting(services);
    if (problem) throw new Error(problem.en);
  },
});
