import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { QueryOf } from '#rules/contract';
import { formatYuan } from '#rules/money';
import type { Text } from '#rules/text';
import type { Db } from '../../../db/database';
import type { AnyCall, Handlers } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { orderOf, pageOfRows } from '../../../http/paging';
import { findRow } from '../../../http/rows';
import { ownedBy } from '../../accounts';
import { MONEY_ERRORS } from '../errors';
import type { PaymentServices } from '../orders/gateway';
import { findOrder } from '../orders/orders';
import { orders, refunds, type RefundRow } from '../tables';
import { payOut, requireUnpaid } from './payout';
import { describeRefund, describeRefunds, moveRefund, openRefund } from './refunds';

const WITHDRAWN = { zh: '申请已撤回。', en: 'The request was withdrawn.' };

const onThisPlatform = (platformId: string) => eq(refunds.platformId, platformId);
const isRequested = eq(refunds.status, 'requested');

export const countPendingRefunds = (db: Db, platformId: string) =>
  db.$count(refunds, and(onThisPlatform(platformId), isRequested));

export function refundHandlers(services: PaymentServices) {
  const { db } = services;

  async function list(among: SQL | undefined, query: QueryOf<'listRefunds'>) {
    const { rows, total } = await pageOfRows(services, refunds, query, {
      where: and(among, query.status && eq(refunds.status, query.status)),
      order: [desc(isRequested), ...orderOf(query, refunds.createdAt, refunds.id)],
    });
    return { list: await describeRefunds(db, rows), total };
  }

  const find = ({ platformId, path }: { platformId: string; path: { id: string } }) =>
    findRow(db, refunds, onThisPlatform(platformId), eq(refunds.id, path.id));

  const decide = (
    { commit }: AnyCall,
    refund: RefundRow,
    move: Parameters<typeof moveRefund>[3],
    problem?: Text,
  ) =>
    commit((tx, audit) => {
      audit.subjects.push(refund.accountId, formatYuan(refund.amount));
      return moveRefund(services, tx, refund, move, problem);
    });

  return {
    listRefunds: ({ caller, query }) => list(ownedBy(refunds, caller), query),
    listAllRefunds: ({ platformId, query }) => list(onThisPlatform(platformId), query),
    requestRefund: ({ caller, path, body, commit }) =>
      commit((tx) => openRefund(tx, ownedBy(orders, caller), path.id, body)),
    async withdrawRefund(call) {
      const own = await findRow(db, refunds, ownedBy(refunds, call.caller), eq(refunds.id, call.path.id));
      return describeRefund(db, await decide(call, own, 'reject', WITHDRAWN));
    },

    openRefund: ({ platformId, path, body, commit }) =>
      commit((tx) => openRefund(tx, eq(orders.platformId, platformId), path.id, body)),

    async approveRefund(call) {
      const refund = await find(call);
      const { method } = await findOrder(db, undefined, refund.orderId);
      const approved = await decide(call, refund, method === 'bank' ? 'payByBank' : 'send');
      if (approved.status === 'processing') await payOut(services, approved);
      return describeRefund(db, await find(call));
    },

    async rejectRefund(call) {
      const refund = await find(call);
      const reason = call.body.reason.trim();
      const problem = { zh: reason, en: reason };
      if (refund.status !== 'processing')
        return describeRefund(db, await decide(call, refund, 'reject', problem));
      await requireUnpaid(services, refund);
      const givenUp = await call.commit(async (tx, audit) => {
        audit.subjects.push(refund.accountId, formatYuan(refund.amount));
        const moved = await moveRefund(services, tx, refund, 'giveUp', problem);
        // A request that was sent since the provider was asked may have paid it.
        if (moved.inFlightUntil?.getTime() !== refund.inFlightUntil?.getTime())
          throw new ApiError(MONEY_ERRORS.moved);
        return moved;
      });
      return describeRefund(db, givenUp);
    },
  } satisfies Partial<Handlers>;
}
