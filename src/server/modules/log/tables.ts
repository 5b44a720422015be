import { sql } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { bigCount, binary, createdAt, instant, serialId } from '../../db/columns';
import { keys } from '../../keyring';

/** The head row. A log belongs to one key, so a new key opens a new origin. */
export const logs = pgTable('logs', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  keyId: uuid()
    .notNull()
    .unique('logs_key')
    .references(() => keys.id),
  origin: text().notNull().unique(),
  verifierKey: text().notNull(),
  size: bigCount().notNull().default(0),
  createdAt: createdAt(),
});

export type LogRow = typeof logs.$inferSelect;

const logId = () => integer().references(() => logs.id);

/** An entry is pending until the sequencer gives it a log and an index. */
export const logEntries = pgTable(
  'log_entries',
  {
    id: serialId(),
    /** The leaf's data: a SHA-256, in hex. */
    digest: text().notNull(),
    logId: logId(),
    index: bigCount(),
    enteredAt: instant(),
  },
  (table) => [
    uniqueIndex().on(table.logId, table.index),
    index('log_entries_pending')
      .on(table.id)
      .where(sql`${table.index} is null`),
  ],
);

/** The hash of every full subtree, so that a proof reads O(log n) rows. */
export const logNodes = pgTable(
  'log_nodes',
  {
    logId: logId().notNull(),
    level: smallint().notNull(),
    index: bigCount().notNull(),
    hash: binary().notNull(),
  },
  (table) => [primaryKey({ columns: [table.logId, table.level, table.index] })],
);

export const checkpoints = pgTable(
  'checkpoints',
  {
    logId: logId().notNull(),
    size: bigCount().notNull(),
    root: text().notNull(),
    note: text().notNull(),
    signedAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.logId, table.size] })],
);

export type CheckpointRow = typeof checkpoints.$inferSelect;
