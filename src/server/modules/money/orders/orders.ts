import { randomBytes } from 'node:crypto';
import { and, eq, inArray, isNull, lt, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Order, OrderStatus } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { fill } from '#rules/text';
import { idsOf, only, type Db, type Tx } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../../http/paging';
import { fieldsOf, findRow, insertRow, moveRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { beijingDay } from '../../../time';
import { accounts, matchingAccounts, namesOfAccounts } from '../../accounts';
import { notify } from '../../notifications';
import { MONEY_ERRORS } from '../errors';
import { lockWallet, post } from '../ledger';
import { orders, refunds, wallets, type OrderRow } from '../tables';

/** Every allowed change of status. A payment counts whenever it comes. */
const MOVES = {
  pay: { from: ['pending', 'closed', 'rejected'], to: 'paid' },
  // Not a transfer, whose money has been sent already.
  close: { from: ['pending'], to: 'closed' },
  endDispute: { from: ['pending', 'closed'], to: 'rejected' },
  confirm: { from: ['reviewing'], to: 'paid' },
  reject: { from: ['reviewing'], to: 'rejected' },
} satisfies Record<string, { from: OrderStatus[]; to: OrderStatus }>;

/** Undefined if the move is not allowed now. Of two that race, one wins. */
export const moveOrder = (db: Db, id: string, name: keyof typeof MOVES, set: Partial<OrderRow> = {}) =>
  moveRow(db, orders, id, MOVES[name], set);

export function orMoved<Row>(row: Row | undefined): Row {
  if (!row) throw new ApiError(MONEY_ERRORS.moved);
  return row;
}

/** Its number suits both providers: letters and digits, and at most 32. */
export async function insertOrder(tx: Tx, values: Omit<typeof orders.$inferInsert, 'no'>) {
  const no = `R${beijingDay().replaceAll('-', '')}${randomBytes(7).toString('hex').toUpperCase()}`;
  return insertRow(tx, orders, { ...values, no });
}

export const findOrder = (db: Db, among: SQL | undefined, id: string) =>
  findRow(db, orders, among, eq(orders.id, id));

const isUndecided = inArray(refunds.status, ['requested', 'processing']);

/** Money that came from outside, is still here, and is in no invoice. An undecided refund may yet come back. */
export const isInvoiceable = and(
  eq(orders.status, 'paid'),
  ne(orders.method, 'balance'),
  isNull(orders.invoiceId),
  lt(orders.refunded, orders.amount),
  sql`not exists (select from ${refunds} where ${refunds.orderId} = ${orders.id} and ${isUndecided})`,
);

const leftOf = ({ status, method, invoiceId, amount, refunded }: OrderRow) =>
  status === 'paid' && method !== 'balance' && !invoiceId ? amount - refunded : 0;

export async function describeOrders(db: Db, rows: OrderRow[]): Promise<Order[]> {
  const nameOf = await namesOfAccounts(db, rows, 'accountId');
  const undecided = await db
    .select({ orderId: refunds.orderId })
    .from(refunds)
    .where(and(isUndecided, inArray(refunds.orderId, idsOf(rows))));
  const holders = await db
    .select()
    .from(wallets)
    .where(inArray(wallets.accountId, [...new Set(rows.map(({ accountId }) => accountId))]));
  const cashOf = new Map(holders.map(({ accountId, cash }) => [accountId, cash]));
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'no', 'method', 'status', 'amount', 'refunded', 'invoiceId', 'payerName'),
    ...fieldsOf(row, 'tradeNo', 'reportedAmount', 'reason', 'createdAt', 'paidAt'),
    packageName: row.planName ?? undefined,
    refundable: Math.min(leftOf(row), cashOf.get(row.accountId) ?? 0),
    invoiceable: undecided.some(({ orderId }) => orderId === row.id) ? 0 : leftOf(row),
    holderName: nameOf(row.accountId) ?? '',
    isOnPhone: row.status === 'pending' && row.phonePayer !== null ? true : undefined,
    expiresAt: row.status === 'pending' ? row.expiresAt?.toISOString() : undefined,
  }));
}

export const describeOrder = async (db: Db, row: OrderRow) => only(await describeOrders(db, [row]));

export async function listOrders(
  services: Uses<'db' | 'config'>,
  among: SQL | undefined,
  query: QueryOf<'listOrders'>,
  first: SQL[] = [],
) {
  const { q, status, method, invoiceable } = query;
  const holders = services.db.select({ id: accounts.id }).from(accounts).where(matchingAccounts(q));
  const { rows, total } = await pageOfRows(services, orders, query, {
    where: and(
      among,
      q?.trim()
        ? or(
            anyContains(q, orders.no, orders.paidNo, orders.tradeNo, orders.payerName, orders.planName),
            inArray(orders.accountId, holders),
          )
        : undefined,
      status && eq(orders.status, status),
      method && eq(orders.method, method),
      invoiceable ? isInvoiceable : undefined,
    ),
    order: [...first, ...orderOf(query, orders.createdAt, orders.id)],
  });
  return { list: await describeOrders(services.db, rows), total };
}

const CREDITED = { zh: '充值 {amount} 已到账。', en: 'Your recharge of {amount} has arrived.' };

/** Undefined, with nothing changed, if it was credited already. */
export async function creditOrder(
  services: Uses<'jobs'>,
  tx: Tx,
  order: OrderRow,
  move: 'pay' | 'confirm',
  tradeNo: string,
  paidNo = order.no,
) {
  const { id, no, method, amount } = order;
  const wallet = await lockWallet(tx, order);
  const paid = await moveOrder(tx, id, move, {
    tradeNo,
    paidAt: new Date(),
    paidNo: paidNo === no ? null : paidNo,
    // Its other attempts are still to be closed.
    checkAt: order.attempt > 0 ? new Date() : null,
    reportedAmount: null,
    reason: null,
  });
  if (!paid || method === 'balance') return undefined;
  await post(tx, wallet, [
    { movement: 'recharge', from: method, to: 'cash', amount, causeId: id, subject: no },
  ]);
  await notify(services, tx, order, {
    kind: 'money',
    text: fill(CREDITED, { amount: formatYuan(amount) }),
    path: withQuery(PAGES.order, { id }),
  });
  const { platformId, accountId, actorId, paysFor } = paid;
  if (paysFor)
    await services.jobs.enqueue(tx, 'pay-from-recharge', [
      { rechargeId: id, id: paysFor, payer: { platformId, accountId, actorId } },
    ]);
  return paid;
}
