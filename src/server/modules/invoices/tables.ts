import { index, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { InvoiceHeaderInput } from '#generated/types';
import { bigCount, createdAt, instant, randomId } from '../../db/columns';
import { ownerColumns } from '../accounts';

export const invoiceHeaders = pgTable(
  'invoice_headers',
  {
    id: randomId(),
    ...ownerColumns(),
    header: jsonb().$type<InvoiceHeaderInput>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.accountId)],
);

export const invoices = pgTable(
  'invoices',
  {
    id: randomId(),
    ...ownerColumns(),
    status: text({ enum: enums.InvoiceStatus }).notNull(),
    amount: bigCount().notNull(),
    /** A copy, which a later change to the header does not touch. */
    header: jsonb().$type<InvoiceHeaderInput>().notNull(),
    /** Kept after the orders are freed. While it covers them, each names it. */
    orderNos: text().array().notNull(),
    remark: text(),
    invoiceNo: text(),
    fileId: uuid(),
    fileName: text(),
    reversalNo: text(),
    reason: text(),
    createdAt: createdAt(),
    decidedAt: instant(),
  },
  (table) => [
    index().on(table.accountId, table.createdAt),
    unique('invoices_number').on(table.platformId, table.invoiceNo),
  ],
);

export type InvoiceRow = typeof invoices.$inferSelect;
