import { and, eq, inArray, notInArray, type SQL } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { rawSqlOf, transact, type Database, type Tx } from '../db/database';
import { DAY } from '../time';
import { isOrphaned } from './presence';
import { jobClaims } from './tables';

const QUEUE_POLICY = {
  retryLimit: 16,
  retryDelay: 1,
  retryBackoff: true,
  // Only for a job that hangs in a process that is still alive.
  expireInSeconds: 2 * 3600,
  // A queued job must still be there after the server has been off for a long time.
  retentionMinutes: 10 * 365 * 24 * 60,
};

export type ClaimedJob = typeof jobClaims.$inferSelect;
export type JobStore = Awaited<ReturnType<typeof openJobStore>>;

/** pg-boss, with every move of a job and of its claim in one transaction. */
export async function openJobStore({ db, raw }: Database, workerId: string, logger: Logger) {
  const boss = new PgBoss({ db: raw, schedule: false, archiveFailedAfterSeconds: (30 * DAY) / 1000 });
  boss.on('error', (err) => logger.error({ err }, 'Job maintenance failed'));
  await boss.start();

  const add = (tx: Tx, name: string, payloads: object[], startAfter?: Date) =>
    boss.insert(
      payloads.map((data) => ({ name, data, startAfter })),
      { db: rawSqlOf(tx) },
    );

  const requeue = (which: SQL | undefined) =>
    transact(db, async (tx) => {
      for (const { jobId, name, payload } of await tx.delete(jobClaims).where(which).returning()) {
        await boss.deleteJob(name, jobId, { db: rawSqlOf(tx) });
        await add(tx, name, [payload]);
      }
    });

  return {
    add,
    declare: (name: string) => boss.createQueue(name, { name, ...QUEUE_POLICY }),
    addOncePer: (name: string, seconds: number) =>
      boss.send(name, {}, { singletonSeconds: seconds, retryLimit: 0 }),

    claim: (name: string, batchSize: number) =>
      transact(db, async (tx) => {
        const jobs = await boss.fetch<object>(name, { batchSize, db: rawSqlOf(tx) });
        const claims = jobs.map(({ id, data }) => ({ jobId: id, workerId, name, payload: data }));
        if (claims.length > 0) {
          await tx
            .insert(jobClaims)
            .values(claims)
            .onConflictDoUpdate({ target: jobClaims.jobId, set: { workerId } });
        }
        return claims;
      }),

    /** With a problem, the jobs have failed. */
    settle: (name: string, jobs: ClaimedJob[], problem?: string) =>
      transact(db, async (tx) => {
        const ids = jobs.map(({ jobId }) => jobId);
        await tx.delete(jobClaims).where(inArray(jobClaims.jobId, ids));
        // The declarations for a list of ids leave out the data argument that the library takes.
        await boss[problem === undefined ? 'complete' : 'fail'](
          name,
          ids as unknown as string,
          { problem },
          { db: rawSqlOf(tx) },
        );
      }),

    /** Those in this process's name that it is not running: it crashed, or a claim's reply was lost. */
    requeueStrays: (inHand: string[]) =>
      requeue(and(eq(jobClaims.workerId, workerId), notInArray(jobClaims.jobId, inHand))),
    requeueOrphans: () => requeue(isOrphaned(jobClaims.workerId)),
    close: () => boss.stop({ graceful: false }),
  };
}
