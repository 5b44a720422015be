// What the operator sees of the queue.
import { and, count, desc, eq, inArray, sql } from 'drizzle-orm';
import type { FailedJob } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import type { Db, Tx } from '../db/database';
import { orNotFound } from '../http/errors';
import { pageOfRows } from '../http/paging';
import type { Uses } from '../services';
import { bossJobs, isDue } from './queue';
import { LATE_RETRY_MS } from './recovery';
import { JOB_NAMES, JOBS } from './registry';

const { id, name, state, startAfter, createdOn } = bossJobs;

/** pg-boss has a queue of its own, for schedules. */
const isOurs = inArray(name, JOB_NAMES);
const hasFailed = and(isOurs, inArray(state, ['retry', 'failed']));

export const countFailedJobs = (db: Db) => db.$count(bossJobs, hasFailed);
export const countRunningJobs = (db: Db) => db.$count(bossJobs, and(isOurs, eq(state, 'active')));

/** By kind: how many jobs are due, and how long the oldest has waited. */
export const dueJobs = (db: Db) =>
  db
    .select({
      name,
      due: count(),
      seconds: sql`extract(epoch from now() - min(${startAfter}))`.mapWith(Number),
    })
    .from(bossJobs)
    .where(and(isOurs, isDue))
    .groupBy(name);

function nextAttemptOf(job: typeof bossJobs.$inferSelect) {
  if (job.state === 'retry') return job.startAfter;
  if (job.completedOn && JOBS[job.name].retry.neverGivesUp) return new Date(+job.completedOn + LATE_RETRY_MS);
  return undefined;
}

export async function listFailedJobs(services: Uses<'db' | 'config'>, query: QueryOf<'listFailedJobs'>) {
  const order = [desc(createdOn), desc(id)];
  const { rows, total } = await pageOfRows(services, bossJobs, query, { where: hasFailed, order });
  const list = rows.map((job): FailedJob => ({
    id: job.id,
    job: JOBS[job.name].title,
    // A timeout is in `value`, and earlier releases stored `problem`.
    problem: job.output?.message ?? job.output?.value?.message ?? job.output?.problem ?? '',
    attempts: job.retryCount + 1,
    createdAt: job.createdOn.toISOString(),
    nextAttemptAt: nextAttemptOf(job)?.toISOString(),
  }));
  return { list, total };
}

const lockFailed = async (tx: Tx, jobId: string) =>
  orNotFound(
    await tx
      .select()
      .from(bossJobs)
      .where(and(eq(id, jobId), hasFailed))
      .for('update'),
  );

/** One that had been given up gets one more attempt. One that waits for its next attempt starts afresh. */
export async function retryJob({ jobs }: Uses<'jobs'>, tx: Tx, jobId: string) {
  const job = await lockFailed(tx, jobId);
  await (job.state === 'failed' ? jobs.retry(tx, job) : jobs.requeue(tx, job));
}

export async function discardJob({ jobs }: Uses<'jobs'>, tx: Tx, jobId: string) {
  const job = await lockFailed(tx, jobId);
  await jobs.remove(tx, job.name, [job.id]);
}
