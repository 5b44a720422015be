import { index, integer, json, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { IntegrityCounts, Scrub } from '#generated/types';
import type { Text } from '#rules/text';
import { createdAt, instant, randomId } from '../../db/columns';

/** The faults that the last check of each unit found. */
export const damage = pgTable(
  'damage',
  {
    id: randomId(),
    /** What to check again: a record, a file, a ledger or a stretch of a log. */
    unit: text().notNull(),
    code: text().notNull(),
    subject: text().notNull(),
    problem: json().$type<Text>().notNull(),
    createdAt: createdAt(),
    checkedAt: instant().notNull(),
  },
  (table) => [
    unique('damage_once').on(table.unit, table.code),
    index().on(table.createdAt),
    index().on(table.checkedAt),
  ],
);

/** The scrub's place. There is one row. */
export const scrub = pgTable('scrub', {
  id: integer().primaryKey(),
  /** Rises with each slice, so that of two runs that checked the same one only the first counts. */
  step: integer().notNull().default(0),
  /** These three are null between passes. */
  cursor: text(),
  startedAt: instant(),
  checked: json().$type<IntegrityCounts>(),
  lastPass: json().$type<Scrub['lastPass']>(),
});
