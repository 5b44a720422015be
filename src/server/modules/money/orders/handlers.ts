import { and, eq, gt, inArray } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { OnlineMethod, Recharge, RechargeWays } from '#generated/types';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Db, Tx } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError, invalidAt } from '../../../http/errors';
import { FileReply } from '../../../http/file-reply';
import { fromNow, MINUTE } from '../../../time';
import { ownedBy, ownerOf, tidyName } from '../../accounts';
import { takeAttachments } from '../../attachments';
import {
  getPlatform,
  isSetUp,
  paymentFlags,
  phonePayments,
  valuesOf,
  type PlatformRow,
} from '../../platforms';
import { MONEY_ERRORS } from '../errors';
import { orders } from '../tables';
import { paymentLink, startPhonePayment } from './checkout';
import type { PaymentServices } from './gateway';
import { askProvider, isOverdue, PAYABLE_MS, takeNotification } from './online';
import { describeOrder, findOrder, insertOrder, listOrders, moveOrder } from './orders';

const MAX_OPEN_ORDERS = 20;
const NOT_OPEN = { zh: '本平台未开通此支付方式。', en: 'This way to pay is not open here.' };

function rechargeWays(platform: PlatformRow): RechargeWays {
  const isOpen = { ...paymentFlags(platform), bank: isSetUp(platform, 'bank') };
  const { hasWechatH5, hasWechatJsapi } = phonePayments(platform);
  return {
    hasWechatH5,
    hasWechatJsapi,
    methods: enums.RechargeMethod.filter((method) => isOpen[method]),
    ...(isOpen.bank && valuesOf(platform, 'bank')),
  };
}

async function transferColumns(tx: Tx, caller: Caller, { payerName, voucherId }: Recharge) {
  if (!payerName) throw invalidAt('payerName', VALIDATION_TEXTS.required);
  if (!voucherId) throw invalidAt('voucherId', VALIDATION_TEXTS.required);
  await takeAttachments(tx, caller, { voucherId });
  return { status: 'reviewing' as const, payerName: tidyName(payerName), voucherId };
}

async function openRecharge(tx: Tx, caller: Caller, recharge: Recharge, paysFor?: string) {
  const { amount, method } = recharge;
  const open = await tx.$count(
    orders,
    and(ownedBy(orders, caller), inArray(orders.status, ['pending', 'reviewing'])),
  );
  if (open >= MAX_OPEN_ORDERS) throw new ApiError(MONEY_ERRORS.tooManyOpen);
  const columns =
    method === 'bank'
      ? await transferColumns(tx, caller, recharge)
      : { status: 'pending' as const, expiresAt: fromNow(PAYABLE_MS), checkAt: fromNow(MINUTE) };
  return describeOrder(
    tx,
    await insertOrder(tx, { ...ownerOf(caller), method, amount, paysFor, ...columns }),
  );
}

async function createRecharge(tx: Tx, caller: Caller, recharge: Recharge) {
  if (!rechargeWays(await getPlatform(tx, caller.platformId)).methods.includes(recharge.method))
    throw invalidAt('method', NOT_OPEN);
  return openRecharge(tx, caller, recharge);
}

/** A recharge that pays for a judicial order on arrival. One that can still be paid is used again. */
export async function rechargeFor(tx: Tx, caller: Caller, id: string, type: OnlineMethod, amount: number) {
  if (!paymentFlags(await getPlatform(tx, caller.platformId))[type]) throw invalidAt('type', NOT_OPEN);
  const method = type === 'notaryAlipay' ? 'alipay' : 'wechat';
  const [open] = await tx
    .select()
    .from(orders)
    .where(
      and(
        ownedBy(orders, caller),
        eq(orders.paysFor, id),
        eq(orders.method, method),
        eq(orders.status, 'pending'),
        gt(orders.expiresAt, fromNow(MINUTE)),
      ),
    );
  return open ? describeOrder(tx, open) : openRecharge(tx, caller, { amount, method }, id);
}

export function orderHandlers(services: PaymentServices) {
  const { db } = services;
  const own = ({ caller, path }: { caller: Caller; path: { id: string } }, within: Db = db) =>
    findOrder(within, ownedBy(orders, caller), path.id);
  return {
    getRechargeWays: async ({ platformId }) => rechargeWays(await getPlatform(db, platformId)),
    listOrders: ({ caller, query }) => listOrders(services, ownedBy(orders, caller), query),
    getOrder: async (call) => describeOrder(db, await own(call)),
    createRecharge: ({ caller, body, commit }) => commit((tx) => createRecharge(tx, caller, body)),
    getPaymentLink: async (call) => paymentLink(services, call, await own(call)),
    startPhonePayment: async (call) => startPhonePayment(services, call, await own(call)),

    async checkOrder(call) {
      const order = await own(call);
      const mayHaveBeenPaid = order.expiresAt && order.status !== 'paid';
      if (mayHaveBeenPaid && (await askProvider(services, order, { thenClose: isOverdue(order) })))
        await moveOrder(db, order.id, 'close');
      return describeOrder(db, await own(call));
    },
    async closeOrder(call) {
      const order = await own(call);
      if (order.method === 'bank') throw new ApiError(MONEY_ERRORS.moved);
      if (order.status === 'pending') await askProvider(services, order, { thenClose: true });
      return call.commit(async (tx) =>
        describeOrder(tx, (await moveOrder(tx, order.id, 'close')) ?? (await own(call, tx))),
      );
    },

    async takeAlipayNotification(call) {
      await takeNotification(services, 'alipay', call);
      return new FileReply({
        name: 'reply.txt',
        mediaType: 'text/plain',
        content: Buffer.from('success'),
        inline: true,
      });
    },
    takeWechatNotification: (call) => takeNotification(services, 'wechat', call).then(() => null),
  } satisfies Partial<Handlers>;
}
