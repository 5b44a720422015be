import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../db/columns';

/** Who is running what. With it a restart takes its jobs back at once, where pg-boss would wait for them to expire. */
export const jobClaims = pgTable('job_claims', {
  jobId: uuid().primaryKey(),
  workerId: text().notNull(),
  name: text().notNull(),
  payload: jsonb().$type<object>().notNull(),
});

/** The processes that are running. One that falls silent loses its row, and others take over its work. */
export const processes = pgTable('processes', {
  workerId: text().primaryKey(),
  role: text({ enum: ['both', 'server', 'worker'] }).notNull(),
  host: text().notNull(),
  version: text().notNull(),
  seenAt: instant().notNull(),
});
