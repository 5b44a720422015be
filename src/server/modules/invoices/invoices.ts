import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Invoice, InvoiceQuery, InvoiceStatus } from '#generated/types';
import { only, type Db, type Tx } from '../../db/database';
import { anyContains, orderOf, pageOfRows } from '../../http/paging';
import { fieldsOf, findRow, moveRow } from '../../http/rows';
import type { Uses } from '../../services';
import { namesOfAccounts } from '../accounts';
import { lockWallet, orders, orMoved } from '../money';
import { invoices, type InvoiceRow } from './tables';

/** Every allowed change of status. */
const MOVES = {
  issue: { from: ['pending'], to: 'issued' },
  reject: { from: ['pending'], to: 'rejected' },
  reapply: { from: ['rejected'], to: 'pending' },
  reverse: { from: ['issued'], to: 'reversed' },
} satisfies Record<string, { from: InvoiceStatus[]; to: InvoiceStatus }>;

export async function moveInvoice(
  tx: Tx,
  invoice: InvoiceRow,
  name: keyof typeof MOVES,
  set: Partial<InvoiceRow>,
) {
  const { to } = MOVES[name];
  await lockWallet(tx, invoice);
  const moved = await moveRow(tx, invoices, invoice.id, MOVES[name], set);
  if (moved && (to === 'rejected' || to === 'reversed'))
    await tx
      .update(orders)
      .set({ invoiceId: null })
      .where(and(inArray(orders.no, moved.orderNos), eq(orders.invoiceId, moved.id)));
  return orMoved(moved);
}

export const findInvoice = (db: Db, among: SQL | undefined, id: string) =>
  findRow(db, invoices, among, eq(invoices.id, id));

export async function describeInvoices(db: Db, rows: InvoiceRow[]): Promise<Invoice[]> {
  const nameOf = await namesOfAccounts(db, rows, 'accountId');
  return rows.map((row) => ({
    ...row.header,
    ...fieldsOf(row, 'id', 'status', 'amount', 'orderNos', 'remark', 'invoiceNo', 'fileName', 'reversalNo'),
    ...fieldsOf(row, 'reason', 'createdAt', 'decidedAt'),
    holderName: nameOf(row.accountId) ?? '',
  }));
}

export const describeInvoice = async (db: Db, row: InvoiceRow) => only(await describeInvoices(db, [row]));

export const awaitsOperator = eq(invoices.status, 'pending');

export async function listInvoices(
  services: Uses<'db' | 'config'>,
  among: SQL | undefined,
  query: InvoiceQuery,
) {
  const { rows, total } = await pageOfRows(services, invoices, query, {
    where: and(
      among,
      anyContains(query.q, sql`${invoices.header} ->> 'buyerName'`, invoices.invoiceNo),
      query.status && eq(invoices.status, query.status),
    ),
    order: [desc(awaitsOperator), ...orderOf(query, invoices.createdAt, invoices.id)],
  });
  return { list: await describeInvoices(services.db, rows), total };
}
