import { index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt, instant, serialId } from '../db/columns';

export const auditEvents = pgTable(
  'audit_events',
  {
    id: serialId(),
    platformId: text().notNull(),
    accountId: uuid(),
    actorId: uuid(),
    /** The sub-account that a main account was acting as. */
    actingAsId: uuid(),
    operation: text().notNull(),
    /** The ids of what the call named or made. */
    subjects: text().array().notNull(),
    address: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.platformId, table.createdAt)],
);

export const idempotencyKeys = pgTable(
  'idempotency_keys',
  {
    actorId: uuid().notNull(),
    key: text().notNull(),
    requestDigest: text().notNull(),
    reply: json(),
    /** The ids of what the reply describes. Null once the reply has been forgotten. */
    subjects: text().array().default([]),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.actorId, table.key] })],
);

/** In the database, so that a limit survives a restart and holds across servers. */
export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetAt: instant().notNull(),
});
