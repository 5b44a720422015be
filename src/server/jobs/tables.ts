import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../db/columns';

/** Which process runs which jobs. pg-boss does not record it, and would wait hours for a dead one's jobs to time out. */
export const jobRuns = pgTable('job_runs', {
  id: uuid().primaryKey(),
  workerId: text().notNull(),
  jobIds: uuid().array().notNull(),
  /** The name and payload of an exclusive job. */
  exclusiveKey: text().unique('job_runs_exclusive'),
  /** The same job came up while this run was under way. */
  runAgain: boolean().notNull().default(false),
});

/** The processes that are running. One that falls silent loses its row, and others take over its work. */
export const processes = pgTable('processes', {
  workerId: text().primaryKey(),
  role: text({ enum: ['both', 'server', 'worker'] }).notNull(),
  host: text().notNull(),
  version: text().notNull(),
  seenAt: instant().notNull(),
});
