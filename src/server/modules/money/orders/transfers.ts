import { and, desc, eq } from 'drizzle-orm';
import { compact } from '#rules/format';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { advisoryLock, type Db } from '../../../db/database';
import type { Call, Handlers } from '../../../http/call';
import { ApiError, invalidAt, orNotFound } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import type { Uses } from '../../../services';
import { readAttachments } from '../../attachments';
import { notify } from '../../notifications';
import { MONEY_ERRORS } from '../errors';
import { orders } from '../tables';
import { creditOrder, describeOrder, findOrder, listOrders, moveOrder, orMoved } from './orders';

const TEXTS = {
  otherAmount: {
    zh: '与订单金额 {amount} 不符。请驳回，并让用户按实际金额重新提交。',
    en: 'The order is for {amount}. Reject it, and have the user submit the true amount.',
  },
  usedReference: {
    zh: '这个流水号已用于订单 {no}。',
    en: 'This reference has confirmed the order {no} already.',
  },
  rejected: {
    zh: '{amount} 的充值未入账。原因：{reason}',
    en: 'Your recharge of {amount} was not credited. The reason: {reason}',
  },
} satisfies Record<string, Text>;

const onThisPlatform = (platformId: string) => eq(orders.platformId, platformId);
const awaitsOperator = eq(orders.status, 'reviewing');

export const countPendingTransfers = (db: Db, platformId: string) =>
  db.$count(orders, and(onThisPlatform(platformId), awaitsOperator));

export function transferHandlers(services: Uses<'db' | 'config' | 'jobs' | 'blobs' | 'keyring'>) {
  const find = (db: Db, { platformId, path }: { platformId: string; path: { id: string } }) =>
    findOrder(db, onThisPlatform(platformId), path.id);
  const refuse = (call: Call<'rejectTransfer' | 'endDispute'>, move: 'reject' | 'endDispute') =>
    call.commit(async (tx, audit) => {
      const reason = call.body.reason.trim();
      const found = await find(tx, call);
      if (move === 'endDispute' && found.reportedAmount === null) throw new ApiError(MONEY_ERRORS.moved);
      const order = orMoved(
        await moveOrder(tx, found.id, move, { reason, reportedAmount: null, checkAt: null }),
      );
      audit.subjects.push(order.no, order.accountId);
      const text = fill(TEXTS.rejected, { amount: formatYuan(order.amount), reason });
      await notify(services, tx, order, {
        kind: 'money',
        text,
        path: withQuery(PAGES.order, { id: order.id }),
      });
      return describeOrder(tx, order);
    });

  return {
    listAllOrders: ({ platformId, query }) =>
      listOrders(services, onThisPlatform(platformId), query, [desc(awaitsOperator)]),
    getAnyOrder: async (call) => describeOrder(services.db, await find(services.db, call)),

    async getVoucher(call) {
      const { voucherId } = await find(services.db, call);
      const { mediaType, content } = orNotFound(
        await readAttachments(services, voucherId ? [voucherId] : []),
      );
      return new FileReply({ name: 'voucher.jpg', mediaType, content, inline: true });
    },

    confirmTransfer: (call) =>
      call.commit(async (tx, audit) => {
        const order = await find(tx, call);
        const tradeNo = compact(call.body.tradeNo);
        if (call.body.receivedAmount !== order.amount)
          throw invalidAt('receivedAmount', TEXTS.otherAmount, { amount: formatYuan(order.amount) });
        const sameReference = and(
          onThisPlatform(order.platformId),
          eq(orders.method, 'bank'),
          eq(orders.tradeNo, tradeNo),
        );
        await advisoryLock(tx, `transfer ${tradeNo}`);
        const [earlier] = await tx.select().from(orders).where(sameReference);
        if (earlier) throw invalidAt('tradeNo', TEXTS.usedReference, { no: earlier.no });
        audit.subjects.push(order.no, order.accountId);
        return describeOrder(tx, orMoved(await creditOrder(services, tx, order, 'confirm', tradeNo)));
      }),

    rejectTransfer: (call) => refuse(call, 'reject'),
    endDispute: (call) => refuse(call, 'endDispute'),
  } satisfies Partial<Handlers>;
}
