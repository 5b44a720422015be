import { and, count, desc, eq, sql } from 'drizzle-orm';
import { integer, jsonb, pgSchema, text, uuid } from 'drizzle-orm/pg-core';
import type { FailedJob } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { instant } from '../db/columns';
import type { Db, Tx } from '../db/database';
import { orNotFound } from '../http/errors';
import { pageOfRows } from '../http/paging';
import type { Uses } from '../services';
import { fromNow } from '../time';

/** A view of pg-boss's own table, because the library can neither list jobs nor bring a retry forward. */
const jobs = pgSchema('pgboss').table('job', {
  id: uuid().notNull(),
  name: text().notNull(),
  state: text().notNull(),
  retryCount: integer().notNull(),
  retryLimit: integer().notNull(),
  startAfter: instant().notNull(),
  createdOn: instant().notNull(),
  completedOn: instant(),
  output: jsonb().$type<{ problem?: string; value?: { message?: string } }>(),
});

const hasFailed = sql`${jobs.state} in ('retry', 'failed')`;

export const countFailedJobs = (db: Db) => db.$count(jobs, hasFailed);

/** By kind: how many jobs are due, and how long the oldest has waited. */
export const dueJobs = (db: Db) =>
  db
    .select({
      name: jobs.name,
      due: count(),
      seconds: sql`extract(epoch from now() - min(${jobs.startAfter}))`.mapWith(Number),
    })
    .from(jobs)
    .where(sql`${jobs.state} in ('created', 'retry') and ${jobs.startAfter} <= now()`)
    .groupBy(jobs.name);

export async function listFailedJobs(
  services: Uses<'db' | 'config' | 'jobs'>,
  query: QueryOf<'listFailedJobs'>,
) {
  const order = [desc(jobs.createdOn), desc(jobs.id)];
  const { rows, total } = await pageOfRows(services, jobs, query, { where: hasFailed, order });
  const list = rows.map((row): FailedJob => ({
    id: row.id,
    job: services.jobs.titleOf(row.name),
    // pg-boss words the failure of a job that timed out.
    problem: row.output?.problem ?? row.output?.value?.message ?? '',
    attempts: row.retryCount + 1,
    createdAt: row.createdOn.toISOString(),
    nextAttemptAt: row.state === 'retry' ? row.startAfter.toISOString() : undefined,
  }));
  return { list, total };
}

/** One that had been given up gets one more attempt. */
export async function retryJob(services: Uses<'jobs'>, tx: Tx, id: string) {
  const retryLimit = sql`greatest(${jobs.retryLimit}, ${jobs.retryCount} + 1)`;
  const { name } = orNotFound(
    await tx
      .update(jobs)
      .set({ state: 'retry', startAfter: fromNow(-1000), completedOn: null, retryLimit })
      .where(and(eq(jobs.id, id), hasFailed))
      .returning({ name: jobs.name }),
  );
  services.jobs.wake(tx, name);
}

export async function discardJob(tx: Tx, id: string) {
  orNotFound(
    await tx
      .delete(jobs)
      .where(and(eq(jobs.id, id), hasFailed))
      .returning({ id: jobs.id }),
  );
}
