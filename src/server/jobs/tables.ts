import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';

/** Who is running what. With it a restart takes its jobs back at once, where pg-boss would wait for them to expire. */
export const jobClaims = pgTable('job_claims', {
  jobId: uuid().primaryKey(),
  workerId: text().notNull(),
  name: text().notNull(),
  payload: jsonb().$type<object>().notNull(),
});
