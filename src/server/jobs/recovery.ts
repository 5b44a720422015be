// Frees the work that no run is doing any more.
import { and, eq, inArray, notExists, notInArray, or, sql } from 'drizzle-orm';
import { transact } from '../db/database';
import type { Uses } from '../services';
import { isOlderThan } from './processes';
import { bossJobs } from './queue';
import { JOB_NAMES, JOBS } from './registry';
import { jobRuns, processes } from './tables';

/** A little under a minute, because it is looked at only with each heartbeat. */
export const LATE_RETRY_MS = 50_000;

const isActive = eq(bossJobs.state, 'active');
const belongsToRun = sql`${bossJobs.id} = any(${jobRuns.jobIds})`;

/**
 * Ends the runs of dead processes, those that pg-boss has timed out, and `endedRunIds`. Their jobs are queued again.
 * So is one that was fetched `graceMs` ago and has no run: its process died, or lost the database, in between.
 */
export const requeueInterrupted = (
  { db, jobs }: Uses<'db' | 'jobs'>,
  endedRunIds: string[],
  graceMs: number,
) =>
  transact(db, async (tx) => {
    const isOver = or(
      notInArray(jobRuns.workerId, tx.select({ workerId: processes.workerId }).from(processes)),
      notExists(tx.select({ id: bossJobs.id }).from(bossJobs).where(and(isActive, belongsToRun))),
      inArray(jobRuns.id, endedRunIds),
    );
    // Passes over what a frozen process has locked, or this one's heartbeat would stop too.
    const over = tx
      .select({ id: jobRuns.id })
      .from(jobRuns)
      .where(isOver)
      .for('update', { skipLocked: true });
    const ended = await tx.delete(jobRuns).where(inArray(jobRuns.id, over)).returning();
    const freedIds = ended.flatMap(({ jobIds }) => jobIds);
    const interrupted = await tx
      .select()
      .from(bossJobs)
      .where(
        and(
          isActive,
          // pg-boss has jobs of its own, which it times out itself.
          inArray(bossJobs.name, JOB_NAMES),
          notExists(tx.select({ id: jobRuns.id }).from(jobRuns).where(belongsToRun)),
          or(inArray(bossJobs.id, freedIds), isOlderThan(bossJobs.startedOn, graceMs)),
        ),
      )
      .for('update', { skipLocked: true });
    for (const job of interrupted) await jobs.requeue(tx, job);
  });

/** pg-boss's backoff has no ceiling, so a job that must never be given up gets its later attempts from here. */
export async function retryPersistent({ db, jobs }: Uses<'db' | 'jobs'>) {
  const names = JOB_NAMES.filter((name) => JOBS[name].retry.neverGivesUp);
  const { name, state, completedOn } = bossJobs;
  const due = await db
    .select()
    .from(bossJobs)
    .where(and(inArray(name, names), eq(state, 'failed'), isOlderThan(completedOn, LATE_RETRY_MS)));
  for (const job of due) await transact(db, (tx) => jobs.retry(tx, job));
}
