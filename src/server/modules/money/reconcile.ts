import { and, eq, inArray, isNotNull, ne, or, sql, type AnyColumn, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Book, ChargeStatus, PayMethod, RechargeMethod, Reconciliation } from '#generated/types';
import { only, type Db } from '../../db/database';
import { total } from './ledger';
import { describeOrders } from './orders/orders';
import { charges, ledger, orders, refunds, rewards, wallets } from './tables';

/** Money comes out of these, so they are shown by what has left them. */
const SOURCES: Book[] = ['bank', 'alipay', 'wechat', 'promotion'];

/** What each book should hold, worked out without the ledger. */
async function recordsOf(db: Db, platformId: string): Promise<Record<Book, number>> {
  const sumOf = async (table: PgTable & { platformId: AnyColumn }, amount: AnyColumn | SQL, where?: SQL) =>
    only(
      await db
        .select({ sum: total(amount) })
        .from(table)
        .where(and(eq(table.platformId, platformId), where)),
    ).sum;
  const paidBy = (method: PayMethod) =>
    sumOf(orders, orders.amount, and(eq(orders.method, method), eq(orders.status, 'paid')));
  const charged = (status: ChargeStatus) =>
    sumOf(charges, sql`${charges.fromCash} + ${charges.fromRewards}`, eq(charges.status, status));
  async function keptFrom(method: RechargeMethod) {
    const itsOrders = db.select({ id: orders.id }).from(orders).where(eq(orders.method, method));
    return (
      (await paidBy(method)) -
      (await sumOf(
        refunds,
        refunds.amount,
        and(eq(refunds.status, 'succeeded'), inArray(refunds.orderId, itsOrders)),
      ))
    );
  }
  return {
    bank: await keptFrom('bank'),
    alipay: await keptFrom('alipay'),
    wechat: await keptFrom('wechat'),
    promotion: await sumOf(rewards, rewards.amount),
    cash: await sumOf(wallets, wallets.cash),
    rewards: await sumOf(wallets, wallets.rewards),
    held: await charged('held'),
    refunding: await sumOf(refunds, refunds.amount, inArray(refunds.status, ['requested', 'processing'])),
    revenue: (await charged('settled')) + (await paidBy('balance')),
  };
}

const netOf = (book: Book) =>
  total(
    sql`case when ${ledger.toBook} = ${book} then ${ledger.amount} when ${ledger.fromBook} = ${book} then -${ledger.amount} else 0 end`,
  );

async function compare(db: Db, platformId: string): Promise<Reconciliation> {
  const records = await recordsOf(db, platformId);
  const nets = only(
    await db
      .select(Object.fromEntries(enums.Book.map((book) => [book, netOf(book)])))
      .from(ledger)
      .where(eq(ledger.platformId, platformId)),
  );
  const books = enums.Book.map((book) => ({
    book,
    ledger: (SOURCES.includes(book) ? 0 - (nets[book] ?? 0) : nets[book]) ?? 0,
    records: records[book],
  }));

  const wrong = await db
    .select({ accountId: wallets.accountId })
    .from(wallets)
    .leftJoin(ledger, eq(ledger.accountId, wallets.accountId))
    .where(eq(wallets.platformId, platformId))
    .groupBy(wallets.accountId)
    .having(or(...(['cash', 'rewards', 'held'] as const).map((book) => ne(wallets[book], netOf(book)))));
  const disputed = await db
    .select()
    .from(orders)
    .where(and(eq(orders.platformId, platformId), isNotNull(orders.reportedAmount)));
  return {
    books,
    wrongWallets: wrong.length,
    disputed: await describeOrders(db, disputed),
    isBalanced: wrong.length === 0 && books.every((book) => book.ledger === book.records),
  };
}

/** From one snapshot, or a payment between two of its queries would look like a difference. */
export const reconcile = (db: Db, platformId: string) =>
  db.transaction((tx) => compare(tx, platformId), { isolationLevel: 'repeatable read' });
