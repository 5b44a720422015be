import { index, integer, json, pgTable, text } from 'drizzle-orm/pg-core';
import type { Exhibit } from '#generated/types';
import { bigCount, createdAt, randomId, updatedAt } from '../../db/columns';
import { ownerColumns } from '../accounts';
import { caseIdColumn } from '../cases';

export const bundles = pgTable(
  'bundles',
  {
    id: randomId(),
    ...ownerColumns(),
    caseId: caseIdColumn(),
    name: text().notNull(),
    party: text().notNull(),
    court: text(),
    caseNo: text(),
    partMegabytes: integer().notNull(),
    exhibits: json().$type<Exhibit[]>().notNull(),
    bytes: bigCount().notNull(),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [index().on(table.accountId, table.createdAt)],
);

export type BundleRow = typeof bundles.$inferSelect;
