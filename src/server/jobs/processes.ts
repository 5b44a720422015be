// The one rule for a dead process: it has sent no heartbeat for the takeover time, by the database's clock.
import { hostname } from 'node:os';
import { eq, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Config } from '../config';
import { advisoryLock, transact, type Db } from '../db/database';
import { VERSION } from '../paths';
import type { Uses } from '../services';
import { processes } from './tables';

const HEARTBEATS_TO_TAKEOVER = 6;

export const isOlderThan = (column: AnyPgColumn, ms: number) =>
  sql`${column} <= now() - ${ms}::int * interval '1 millisecond'`;

export const isSilent = ({ takeoverMs }: Config) => isOlderThan(processes.seenAt, takeoverMs);

/** Keeps this process's row fresh, and removes those of processes that have gone silent. */
export async function joinCluster(
  { db, config, logger, workerId }: Uses<'db' | 'config' | 'logger' | 'workerId'>,
  role: (typeof processes.$inferSelect)['role'],
) {
  const own = { workerId, role, host: hostname(), version: VERSION, seenAt: sql`now()` };
  const reportAlive = (within: Db) =>
    within.insert(processes).values(own).onConflictDoUpdate({ target: processes.workerId, set: own });

  await transact(db, async (tx) => {
    await advisoryLock(tx, 'process list');
    // The embedded database has no other process, though it may have been copied with their rows.
    if (!config.databaseUrl) await tx.delete(processes);
    await reportAlive(tx);
  });

  let heartbeatsInARow = 0;
  let listener: (() => Promise<void>) | undefined;
  async function heartbeat() {
    try {
      await reportAlive(db);
      // After an outage of the database all are silent, and each needs time to be heard again.
      if (++heartbeatsInARow >= HEARTBEATS_TO_TAKEOVER) await db.delete(processes).where(isSilent(config));
      await listener?.();
    } catch (err) {
      heartbeatsInARow = 0;
      logger.warn({ err }, 'This process could not report that it is alive');
    }
  }

  let inFlight: Promise<void> | undefined;
  const timer = setInterval(
    () => void (inFlight ??= heartbeat().finally(() => (inFlight = undefined))),
    config.takeoverMs / HEARTBEATS_TO_TAKEOVER,
  );
  return {
    afterEachHeartbeat: (work: () => Promise<void>) => void (listener = work),
    async leave() {
      clearInterval(timer);
      await inFlight;
      await db
        .delete(processes)
        .where(eq(processes.workerId, workerId))
        .catch(() => undefined);
    },
  };
}
