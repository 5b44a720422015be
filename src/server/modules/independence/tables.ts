import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Anchor } from '#proof';
import { bigCount, createdAt, instant } from '../../db/columns';
import type { SignedTransaction } from '../../outside';
import { logs } from '../log';

/** Every trust service that was ever asked. A row outlives its setting, because its proofs do. */
export const trustServices = pgTable('outside_parties', {
  id: text().primaryKey(),
  kind: text({ enum: enums.PartyKind }).notNull(),
  name: text().notNull(),
  /** In a row. */
  failures: integer().notNull().default(0),
  lastSuccessAt: instant(),
  lastProblem: text(),
  lastProblemAt: instant(),
});

/** Names a checkpoint, and the trust service that covers it. */
const coverColumns = () => ({
  serviceId: text('party_id')
    .notNull()
    .references(() => trustServices.id),
  logId: integer()
    .notNull()
    .references(() => logs.id),
  size: bigCount().notNull(),
  createdAt: createdAt(),
});

export const cosignatures = pgTable(
  'cosignatures',
  {
    ...coverColumns(),
    witnessKey: text().notNull(),
    /** The signature line, which is appended to the checkpoint's note. */
    line: text().notNull(),
    /** By the witness's clock. */
    time: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.serviceId, table.logId, table.size] })],
);

export const anchors = pgTable(
  'anchors',
  {
    ...coverColumns(),
    /** Every transaction that was signed for it, oldest first. `signedAt` is in milliseconds. */
    attempts: jsonb().$type<(SignedTransaction & { signedAt: number })[]>().notNull().default([]),
    /** Set only while the chain holds it with enough confirmations. Nothing else is ever shown. */
    confirmed: jsonb().$type<Anchor>(),
    /** It lies so deep that it is watched no longer. */
    isFinal: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.serviceId, table.logId, table.size] }),
    index('anchors_watched')
      .on(table.serviceId)
      .where(sql`not ${table.isFinal}`),
  ],
);

export type AnchorRow = typeof anchors.$inferSelect;
