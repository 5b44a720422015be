import { randomUUID } from 'node:crypto';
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
import { only, transact, type Db, type Tx } from '../../db/database';
import { isOrphaned } from '../../jobs/presence';
import type { Uses } from '../../services';
import { fromNow, HOUR } from '../../time';
import {
  attestations,
  lockAttestation,
  requireTransition,
  startAttestation,
  transition,
  type AttestationRow,
} from '../evidence';
import { scheduleNextProbe } from './outage';
import { takeHostTurn } from './pacing';
import { batches, captureQueue, captures, slowedHosts, type CaptureRow } from './tables';

/** For a capture that hangs in a process that is still alive. It must outlast the longest one. */
const ABANDONED_MS = 2 * HOUR;

export const CAPTURE_QUEUE = 'capture';

const { id, accountId, batchId, host, queuedAt, position, runId, remoteBrowserId } = captureQueue;
const isQueued = and(isNull(runId), isNull(remoteBrowserId));
const isRunning = and(isNotNull(runId), isNull(remoteBrowserId));

type QueueRow = typeof captureQueue.$inferSelect;

/** A capture that a worker has claimed. */
export type CaptureRun = AttestationRow & CaptureRow & QueueRow;

export async function enqueueCaptures(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  list: (AttestationRow & Partial<Pick<QueueRow, 'batchId' | 'remoteBrowserId' | 'queuedAt'>>)[],
) {
  if (list.length === 0) return;
  await tx.insert(captureQueue).values(
    list.map(({ id, accountId, batchId, position, source, queuedAt, remoteBrowserId }) => ({
      ...{ id, accountId, batchId, position, queuedAt, remoteBrowserId },
      host: new URL(source ?? '').host,
    })),
  );
  jobs.wake(tx, CAPTURE_QUEUE);
}

const singleHeads = (db: Db) =>
  db
    .selectDistinctOn([accountId], { id, accountId, batchId, host })
    .from(captureQueue)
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
    .from(captureQueue)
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
  db.select({ accountId, batchId }).from(captureQueue).where(isRunning);

/** Whether any capture of the batch waits or runs. */
export const hasQueuedRows = async (db: Db, batch: string) =>
  (await db.select({ id }).from(captureQueue).where(eq(batchId, batch)).orderBy(queuedAt, position).limit(1))
    .length > 0;

/** Undefined if another worker, or a cancellation, was first. */
export const claim = ({ db, workerId }: Uses<'db' | 'workerId'>, head: { id: string }) =>
  transact(db, async (tx): Promise<CaptureRun | undefined> => {
    await lockAttestation(tx, head.id);
    const beingCancelled = tx
      .select({ id: batches.id })
      .from(batches)
      .where(and(eq(batches.id, batchId), isNotNull(batches.cancelledBy)));
    const [queued] = await tx
      .update(captureQueue)
      .set({ runId: randomUUID(), workerId })
      .where(and(eq(id, head.id), isNull(runId), notExists(beingCancelled)))
      .returning();
    if (!queued) return undefined;
    const record = requireTransition(await startAttestation(tx, head.id));
    const request = only(await tx.select().from(captures).where(eq(captures.id, head.id)));
    if (queued.batchId) {
      await takeHostTurn(tx, queued.host);
      await scheduleNextProbe(tx, queued.batchId);
    }
    return { ...record, ...request, ...queued };
  });

type RunKey = Pick<QueueRow, 'id' | 'runId'>;

/** False once the capture has been cancelled, or given to another run. */
export const isCurrentRun = (run: RunKey) => and(eq(id, run.id), eq(runId, sql`${run.runId}`));

/** Takes the capture off the queue and records its result, unless this run has lost it. */
export const finishRun = (db: Db, run: RunKey, recordResult: (tx: Tx) => Promise<void>) =>
  transact(db, async (tx) => {
    await lockAttestation(tx, run.id);
    const removed = await tx.delete(captureQueue).where(isCurrentRun(run)).returning({ id });
    if (removed.length > 0) await recordResult(tx);
  });

/** Makes the capture wait again, unless this run has lost it. */
export const putBack = (
  db: Db,
  run: RunKey,
  changes?: Partial<Pick<QueueRow, 'queuedAt' | 'interruptions'>>,
) =>
  transact(db, async (tx) => {
    await lockAttestation(tx, run.id);
    const waiting = await tx
      .update(captureQueue)
      .set({ ...changes, runId: null, workerId: null })
      .where(isCurrentRun(run))
      .returning({ id });
    if (waiting.length > 0) await transition(tx, run.id, 'putBack');
  });

async function putBackInterrupted(db: Db, which: SQL | undefined) {
  const runs = await db
    .select({ id, runId, interruptions: captureQueue.interruptions })
    .from(captureQueue)
    .innerJoin(attestations, eq(attestations.id, id))
    .where(and(isRunning, which));
  for (const run of runs) await putBack(db, run, { interruptions: run.interruptions + 1 });
}

/** Those that the database has in this worker's name, but that it is not running: it crashed, or could not write. */
export const requeueStrays = ({ db, workerId }: Uses<'db' | 'workerId'>, inHand: string[]) =>
  putBackInterrupted(db, and(eq(captureQueue.workerId, workerId), notInArray(id, inHand)));

export const requeueAbandoned = (db: Db) =>
  putBackInterrupted(
    db,
    or(isOrphaned(captureQueue.workerId), lt(attestations.startedAt, fromNow(-ABANDONED_MS))),
  );

export const countCaptures = async (db: Db) => ({
  queued: await db.$count(captureQueue, isQueued),
  running: await db.$count(captureQueue, isRunning),
});
