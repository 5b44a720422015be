import { and, eq, gt, isNotNull, isNull, lte, min, notExists, or, sql, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { only, transact, type Db, type Tx } from '../../db/database';
import { fence, hasNoRun } from '../../jobs/fence';
import type { JobRun } from '../../jobs/registry';
import type { Uses } from '../../services';
import {
  lockAttestation,
  requireTransition,
  startAttestation,
  transition,
  type AttestationRow,
} from '../evidence';
import { hostPacing, isSlowed, noteRequest } from '../pacing';
import { scheduleNextProbe } from './outage';
import { batches, captureQueue, captures, type CaptureRow } from './tables';

const { id, accountId, batchId, host, queuedAt, position, runId, remoteBrowserId } = captureQueue;
const isQueued = and(isNull(runId), isNull(remoteBrowserId));
const isRunning = and(isNotNull(runId), isNull(remoteBrowserId));
const isInterrupted = and(isRunning, hasNoRun(runId));

type QueueRow = typeof captureQueue.$inferSelect;

/** A capture that a job has started. */
export type CaptureRun = AttestationRow & CaptureRow & QueueRow & { runId: string };

/** Queues the jobs that start the next capture, in an ordinary slot or in the spare one. */
export async function queueCaptureJobs({ jobs }: Uses<'jobs'>, tx: Tx) {
  await jobs.enqueue(tx, 'capture', [{}]);
  await jobs.enqueue(tx, 'spare-capture', [{}]);
}

export async function enqueueCaptures(
  services: Uses<'jobs'>,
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
  await queueCaptureJobs(services, tx);
}

const singleHeads = (db: Db) =>
  db
    .selectDistinctOn([accountId], { id, accountId, batchId, host })
    .from(captureQueue)
    .where(and(isQueued, isNull(batchId)))
    .orderBy(accountId, queuedAt, position);

const mustWait = (now: Date) => and(isSlowed, gt(hostPacing.nextAt, now));

/** A batch that is paused or being cancelled has no head, and a row whose host must wait lets the others pass. */
function batchHeads(db: Db, now: Date) {
  const hostMustWait = db
    .select()
    .from(hostPacing)
    .where(and(eq(hostPacing.host, host), mustWait(now)));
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

export const queueHeads = async (db: Db, now: Date) => [
  ...(await singleHeads(db)),
  ...(await batchHeads(db, now)),
];

/** When a slowed host or a paused batch may next be tried, if there is one. */
export async function nextOpening(db: Db, now: Date) {
  const times = [
    ...(await db
      .select({ at: min(hostPacing.nextAt) })
      .from(hostPacing)
      .where(mustWait(now))),
    ...(await db
      .select({ at: min(batches.probeAt) })
      .from(batches)
      .where(gt(batches.probeAt, now))),
  ];
  return times
    .flatMap(({ at }) => at ?? [])
    .sort((a, b) => +a - +b)
    .at(0);
}

export const hasCapturesToStart = async (db: Db) =>
  (await db.select({ id }).from(captureQueue).where(or(isQueued, isInterrupted)).limit(1)).length > 0;

export const runningCaptures = (db: Db) =>
  db.select({ accountId, batchId }).from(captureQueue).where(isRunning);

/** Whether any capture of the batch waits or runs. */
export const hasQueuedRows = async (db: Db, batch: string) =>
  (await db.select({ id }).from(captureQueue).where(eq(batchId, batch)).orderBy(queuedAt, position).limit(1))
    .length > 0;

/** Undefined if another run, or a cancellation, was first. */
export const startCapture = (services: Uses<'db' | 'jobs'>, head: { id: string }, run: JobRun) =>
  transact(services.db, async (tx): Promise<CaptureRun | undefined> => {
    await lockAttestation(tx, head.id);
    const beingCancelled = tx
      .select({ id: batches.id })
      .from(batches)
      .where(and(eq(batches.id, batchId), isNotNull(batches.cancelledBy)));
    const [queued] = await tx
      .update(captureQueue)
      .set({ runId: run.id })
      .where(and(eq(id, head.id), isNull(runId), notExists(beingCancelled)))
      .returning();
    if (!queued) return undefined;
    const record = requireTransition(await startAttestation(tx, head.id));
    const request = only(await tx.select().from(captures).where(eq(captures.id, head.id)));
    if (queued.batchId) {
      await noteRequest(tx, queued.host);
      await scheduleNextProbe(tx, queued.batchId);
    }
    if (!queued.remoteBrowserId) await queueCaptureJobs(services, tx);
    return { ...record, ...request, ...queued, runId: run.id };
  });

type RunKey = Pick<CaptureRun, 'id' | 'runId'>;

/** False once the capture has been cancelled, or its run has been ended. */
export const isCurrentRun = (run: RunKey) => and(eq(id, run.id), fence({ id: run.runId }, runId));

/** Takes the capture off the queue and records its result, unless this run has lost it. */
export const finishRun = (db: Db, run: RunKey, recordResult: (tx: Tx) => Promise<void>) =>
  transact(db, async (tx) => {
    await lockAttestation(tx, run.id);
    const removed = await tx.delete(captureQueue).where(isCurrentRun(run)).returning({ id });
    if (removed.length > 0) await recordResult(tx);
  });

const returnToQueue = (
  db: Db,
  captureId: string,
  onlyIf: SQL | undefined,
  changes?: PgUpdateSetSource<typeof captureQueue>,
) =>
  transact(db, async (tx) => {
    await lockAttestation(tx, captureId);
    const waiting = await tx
      .update(captureQueue)
      .set({ ...changes, runId: null })
      .where(and(eq(id, captureId), onlyIf))
      .returning({ id });
    if (waiting.length > 0) await transition(tx, captureId, 'putBack');
  });

/** Makes the capture wait again, unless this run has lost it. */
export const putBack = (db: Db, run: RunKey, changes?: Pick<QueueRow, 'queuedAt'>) =>
  returnToQueue(db, run.id, isCurrentRun(run), changes);

/** Queues again the captures whose run ended without a result: its process died, it timed out, or it could not write. */
export async function putBackInterrupted(db: Db) {
  const interruptions = sql`${captureQueue.interruptions} + 1`;
  for (const row of await db.select({ id }).from(captureQueue).where(isInterrupted))
    await returnToQueue(db, row.id, isInterrupted, { interruptions });
}

export const countCaptures = async (db: Db) => ({
  queued: await db.$count(captureQueue, isQueued),
  running: await db.$count(captureQueue, isRunning),
});
