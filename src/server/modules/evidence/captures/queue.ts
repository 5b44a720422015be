import {
  and,
  eq,
  gt,
  isNotNull,
  isNull,
  lt,
  lte,
  notExists,
  notInArray,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import { transact, type Db } from '../../../db/database';
import { isOrphaned } from '../../../jobs/presence';
import type { Uses } from '../../../services';
import { fromNow, HOUR } from '../../../time';
import { takeProbeTurn } from '../batches/outage';
import { batches } from '../batches/tables';
import { move } from '../records/status';
import { attestations } from '../tables';
import { takeHostTurn } from './pacing';
import { slowedHosts } from './tables';

/** For a capture that hangs in a process that is still alive. It must outlast the longest one. */
const ABANDONED_MS = 2 * HOUR;

const { id, accountId, batchId, host, status, queuedAt, position } = attestations;
// A literal, because a partial index is not used for a parameter.
const isQueued = sql`${status} = 'queued' and ${host} is not null and ${attestations.lentBy} is null`;
const isRunning = sql`${status} = 'collecting' and ${host} is not null and ${attestations.lentBy} is null`;

const singleHeads = (db: Db) =>
  db
    .selectDistinctOn([accountId], { id, accountId, batchId, host })
    .from(attestations)
    .where(and(isQueued, isNull(batchId)))
    .orderBy(accountId, queuedAt, position);

/** A batch that is paused or being cancelled has no head, and a row whose host must wait lets the others pass. */
function batchHeads(db: Db) {
  const now = new Date();
  const hostMustWait = db
    .select()
    .from(slowedHosts)
    .where(and(eq(slowedHosts.host, host), gt(slowedHosts.nextAt, now)));
  const first = db
    .select({ id, host })
    .from(attestations)
    .where(and(isQueued, eq(batchId, batches.id), notExists(hostMustWait)))
    .orderBy(queuedAt, position)
    .limit(1)
    .as('first');
  return db
    .select({ id: first.id, accountId: batches.accountId, batchId: batches.id, host: first.host })
    .from(batches)
    .innerJoinLateral(first, sql`true`)
    .where(and(isNull(batches.cancelledBy), or(isNull(batches.probeAt), lte(batches.probeAt, now))));
}

export const queueHeads = async (db: Db) => [...(await singleHeads(db)), ...(await batchHeads(db))];

export const runningCaptures = (db: Db) =>
  db.select({ accountId, batchId }).from(attestations).where(isRunning);

/** Undefined if another worker, or a cancellation, was first. */
export const claim = ({ db, workerId }: Uses<'db' | 'workerId'>, head: { id: string }) =>
  transact(db, async (tx) => {
    const set = { run: sql`${attestations.run} + 1`, workerId, startedAt: new Date() };
    const beingCancelled = tx
      .select({ id: batches.id })
      .from(batches)
      .where(and(eq(batches.id, batchId), isNotNull(batches.cancelledBy)));
    const row = await move(tx, head.id, 'start', { set, onlyIf: notExists(beingCancelled) });
    if (row?.batchId) {
      await takeHostTurn(tx, row.host ?? '');
      await takeProbeTurn(tx, row.batchId);
    }
    return row;
  });

async function requeue(db: Db, which: SQL | undefined) {
  const interrupted = and(isRunning, which);
  const set = { interruptions: sql`${attestations.interruptions} + 1` };
  for (const row of await db.select({ id }).from(attestations).where(interrupted)) {
    await move(db, row.id, 'putBack', { set, onlyIf: interrupted });
  }
}

/** Those that the database has in this worker's name, but that it is not running: it crashed, or could not write. */
export const requeueStrays = ({ db, workerId }: Uses<'db' | 'workerId'>, inHand: string[]) =>
  requeue(db, and(eq(attestations.workerId, workerId), notInArray(id, inHand)));

export const requeueAbandoned = (db: Db) =>
  requeue(db, or(isOrphaned(attestations.workerId), lt(attestations.startedAt, fromNow(-ABANDONED_MS))));

export const countCaptures = async (db: Db) => ({
  queued: await db.$count(attestations, isQueued),
  running: await db.$count(attestations, isRunning),
});
