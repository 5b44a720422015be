import { index, integer, json, pgTable, text } from 'drizzle-orm/pg-core';
import type { Exhibit } from '#generated/types';
import { bigCount, createdAt, randomId } from '../../db/columns';
import { ownerColumns } from '../accounts';

export const bundles = pgTable(
  'bundles',
  {
    id: randomId(),
    ...ownerColumns(),
    name: text().notNull(),
    party: text().notNull(),
    court: text(),
    caseNo: text(),
    partMegabytes: integer().notNull(),
    exhibits: json().$type<Exhibit[]>().notNull(),
    bytes: bigCount().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.accountId, table.createdAt)],
);

export type BundleRow = typeof bundles.$inferSelect;
