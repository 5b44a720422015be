import { hostname } from 'node:os';
import { eq, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Config } from '../config';
import { takeTurnOn, transact, type Db } from '../db/database';
import { VERSION } from '../paths';
import type { Uses } from '../services';
import { processes } from './tables';

/** Beats within the time after which a process counts as gone. */
const BEATS = 6;

/** Holds for work in the name of a process that is no longer there. */
export const isOrphaned = (workerId: AnyPgColumn) =>
  sql`${workerId} not in (select ${processes.workerId} from ${processes})`;

export const isSilent = ({ takeoverMs }: Config) =>
  sql`${processes.seenAt} < now() - ${takeoverMs}::int * interval '1 millisecond'`;

/** Keeps this process's row fresh, and removes those of processes that have gone silent. All go by the database's clock. */
export async function joinCluster(
  { db, config, logger, workerId }: Uses<'db' | 'config' | 'logger' | 'workerId'>,
  role: (typeof processes.$inferSelect)['role'],
) {
  const own = { workerId, role, host: hostname(), version: VERSION, seenAt: sql`now()` };
  const beat = (within: Db) =>
    within.insert(processes).values(own).onConflictDoUpdate({ target: processes.workerId, set: own });

  await transact(db, async (tx) => {
    await takeTurnOn(tx, 'joining');
    // The embedded database has no other process, though it may have been copied with their rows.
    if (!config.databaseUrl) await tx.delete(processes);
    await beat(tx);
  });

  let steadyBeats = 0;
  let takeOver: () => Promise<unknown> = () => Promise.resolve();
  async function turn() {
    try {
      await beat(db);
      // After an outage of the database all are silent, and each needs time to be heard again.
      if (++steadyBeats >= BEATS) await db.delete(processes).where(isSilent(config));
      await takeOver();
    } catch (err) {
      steadyBeats = 0;
      logger.warn({ err }, 'This process could not report that it is alive');
    }
  }

  let turning: Promise<void> | undefined;
  const timer = setInterval(
    () => void (turning ??= turn().finally(() => (turning = undefined))),
    config.takeoverMs / BEATS,
  );
  return {
    /** Names what to do after each beat about the work of those that are gone. */
    onTurn: (work: typeof takeOver) => void (takeOver = work),
    async leave() {
      clearInterval(timer);
      await turning;
      await db
        .delete(processes)
        .where(eq(processes.workerId, workerId))
        .catch(() => undefined);
    },
  };
}
