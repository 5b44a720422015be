import { sql } from 'drizzle-orm';
import { index, integer, json, pgTable, uuid } from 'drizzle-orm/pg-core';
import type { BulkAction } from '#generated/types';
import { createdAt, randomId } from '../../db/columns';
import type { Caller } from '../../http/call';
import { ownerColumns } from '../accounts';
import type { ManyChange } from '../evidence';

/** It grants nothing: whatever uses it asks again whether its maker still sees each record. */
export const selections = pgTable('selections', {
  id: randomId(),
  ...ownerColumns(),
  attestationIds: uuid().array().notNull(),
  total: integer().notNull(),
  createdAt: createdAt(),
});

export const bulkActions = pgTable(
  'bulk_actions',
  {
    id: randomId(),
    ...ownerColumns(),
    selectionId: uuid()
      .notNull()
      .references(() => selections.id, { onDelete: 'cascade' }),
    caller: json().$type<Caller>().notNull(),
    change: json().$type<ManyChange>().notNull(),
    total: integer().notNull(),
    done: integer().notNull().default(0),
    leftOutCount: integer().notNull().default(0),
    leftOut: json().$type<BulkAction['leftOut']>().notNull().default([]),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.selectionId)],
);

export const isUnfinished = sql`${bulkActions.done} < ${bulkActions.total}`;
