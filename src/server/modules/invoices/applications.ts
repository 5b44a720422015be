import { randomUUID } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import type { Text } from '#rules/text';
import type { Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { invalidAt, orNotFound } from '../../http/errors';
import { FileReply } from '../../http/file-reply';
import { insertRow } from '../../http/rows';
import type { Uses } from '../../services';
import { ownedBy, ownerOf } from '../accounts';
import { readAttachments } from '../attachments';
import { isInvoiceable, lockWallet, orders, orMoved } from '../money';
import { thisHeader } from './headers';
import { describeInvoice, findInvoice, listInvoices, moveInvoice } from './invoices';
import { invoiceHeaders, invoices } from './tables';

const TEXTS = {
  noHeader: { zh: '没有这个抬头。', en: 'There is no such header.' },
  notInvoiceable: {
    zh: '有订单未支付、已全额退款、已开票或不是充值订单。请重新选择。',
    en: 'An order is unpaid, refunded, invoiced already or not a recharge. Choose again.',
  },
} satisfies Record<string, Text>;

async function headerOf(tx: Tx, caller: Caller, id: string) {
  const [found] = await tx.select().from(invoiceHeaders).where(thisHeader(caller, id));
  if (!found) throw invalidAt('headerId', TEXTS.noHeader);
  return found.header;
}

/** Takes all of the orders or none. Under the wallet's lock, no refund and no other invoice can come between. */
async function claimOrders(
  tx: Tx,
  caller: Caller,
  invoiceId: string,
  column: typeof orders.id | typeof orders.no,
  wanted: string[],
) {
  await lockWallet(tx, ownerOf(caller));
  const taken = await tx
    .update(orders)
    .set({ invoiceId })
    .where(and(ownedBy(orders, caller), inArray(column, wanted), isInvoiceable))
    .returning();
  if (taken.length < wanted.length) throw invalidAt('orderIds', TEXTS.notInvoiceable);
  return {
    orderNos: taken.map(({ no }) => no).sort(),
    amount: taken.reduce((sum, { amount, refunded }) => sum + amount - refunded, 0),
  };
}

export function applicationHandlers(services: Uses<'db' | 'config' | 'blobs' | 'keyring'>) {
  const { db } = services;
  return {
    listInvoices: ({ caller, body }) => listInvoices(services, ownedBy(invoices, caller), body),
    getInvoice: async ({ caller, path }) =>
      describeInvoice(db, await findInvoice(db, ownedBy(invoices, caller), path.id)),

    applyForInvoice: ({ caller, body: { headerId, orderIds, remark }, commit }) =>
      commit(async (tx) => {
        const [id, header] = [randomUUID(), await headerOf(tx, caller, headerId)];
        const values = {
          id,
          ...ownerOf(caller),
          status: 'pending' as const,
          header,
          remark,
          ...(await claimOrders(tx, caller, id, orders.id, orderIds)),
        };
        return describeInvoice(tx, await insertRow(tx, invoices, values));
      }),

    reapplyForInvoice: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const rejected = await findInvoice(tx, ownedBy(invoices, caller), path.id);
        orMoved(rejected.status === 'rejected' ? rejected : undefined);
        const header = await headerOf(tx, caller, body.headerId);
        const claimed = await claimOrders(tx, caller, rejected.id, orders.no, rejected.orderNos);
        return describeInvoice(
          tx,
          await moveInvoice(tx, rejected, 'reapply', { header, ...claimed, reason: null, decidedAt: null }),
        );
      }),

    async downloadInvoice({ caller, path }) {
      const among =
        caller.role === 'operator' ? eq(invoices.platformId, caller.platformId) : ownedBy(invoices, caller);
      const { fileId, fileName } = await findInvoice(db, among, path.id);
      const { mediaType, content } = orNotFound(await readAttachments(services, fileId ? [fileId] : []));
      return new FileReply({ name: fileName ?? 'invoice', mediaType, content });
    },
  } satisfies Partial<Handlers>;
}
