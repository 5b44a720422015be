import { and, count, eq, inArray, isNull, sql, sum } from 'drizzle-orm';
import type { Batch, BatchAction, BatchList } from '#generated/types';
import { idsOf, only, type Db } from '../../db/database';
import type { Call, Caller } from '../../http/call';
import { anyContains, orderOf, windowOf } from '../../http/paging';
import type { Uses } from '../../services';
import { ownedBy } from '../accounts';
import { batches, captureQueue, captures } from '../captures';
import { filedIn } from '../cases';
import { attestations } from '../evidence';
import { hostPacing, isSlowed } from '../pacing';
import {
  findBatch,
  isLatest,
  rowState,
  selectBatches,
  withRecord,
  type BatchRow,
  type PlainState,
} from './find';
import { batchSteps } from './tables';

const NO_PROGRESS = {
  queued: 0,
  running: 0,
  complete: 0,
  gone: 0,
  partial: 0,
  failed: 0,
  cancelled: 0,
  deleted: 0,
};

type StepAction = typeof batchSteps.$inferSelect.action;

function pendingOf({ cancel, submit, retry }: Partial<Record<BatchAction, number>>): Batch['pending'] {
  if (cancel !== undefined) return { action: 'cancel', rows: cancel };
  if (submit) return { action: 'submit', rows: submit };
  return retry ? { action: 'retry', rows: retry } : undefined;
}

export async function describeBatches(db: Db, rows: BatchRow[]): Promise<Batch[]> {
  const { batchId } = captures;
  const counts = await db
    .select({ batchId, state: sql<PlainState | StepAction>`${rowState}`.as('state'), count: count() })
    .from(captures)
    .innerJoin(attestations, withRecord)
    .where(and(inArray(batchId, idsOf(rows)), isLatest))
    .groupBy(batchId, sql`state`)
    // In one statement, or a step in between would have its rows counted twice, or not at all.
    .unionAll(
      db
        .select({
          batchId: batchSteps.batchId,
          state: batchSteps.action,
          count: sum(batchSteps.rows).mapWith(Number),
        })
        .from(batchSteps)
        .where(inArray(batchSteps.batchId, idsOf(rows)))
        .groupBy(batchSteps.batchId, batchSteps.action),
    );
  const slowed = await db
    .selectDistinct({ batchId: captureQueue.batchId, host: hostPacing.host })
    .from(captureQueue)
    .innerJoin(hostPacing, and(eq(hostPacing.host, captureQueue.host), isSlowed))
    .where(and(inArray(captureQueue.batchId, idsOf(rows)), isNull(captureQueue.runId)));

  return rows.map(({ id, name, caseId, actorName, skippedCount, cancelledBy, probeAt, createdAt }) => {
    const all = { ...NO_PROGRESS, submit: 0, retry: 0 };
    for (const found of counts) if (found.batchId === id) all[found.state] = found.count;
    const { submit, retry, ...progress } = all;
    progress.queued += submit;
    const pending = pendingOf(cancelledBy ? { cancel: progress.queued } : { submit, retry });
    // During a cancellation no queued row can start, so they count as cancelled already.
    if (cancelledBy) Object.assign(progress, { queued: 0, cancelled: progress.cancelled + progress.queued });
    const isOver = progress.queued + progress.running === 0 && !pending;
    return {
      ...{ id, name, actorName, skipped: skippedCount, progress, pending },
      caseId: caseId ?? undefined,
      status: isOver ? 'finished' : probeAt && !cancelledBy ? 'paused' : 'running',
      total: Object.values(progress).reduce((total, part) => total + part),
      slowedHosts: slowed.filter((found) => found.batchId === id).map(({ host }) => host),
      createdAt: createdAt.toISOString(),
    };
  });
}

export const getBatch = async (db: Db, caller: Caller, id: string) =>
  only(await describeBatches(db, [await findBatch(db, caller, id)]));

export async function listBatches(
  { db, config }: Uses<'db' | 'config'>,
  { caller, query }: Call<'listBatches'>,
): Promise<BatchList> {
  const where = and(ownedBy(batches, caller), anyContains(query.q, batches.name), filedIn(batches, query));
  const { limit, offset } = windowOf(config, query);
  const rows = await selectBatches(db)
    .where(where)
    .orderBy(...orderOf(query, batches.createdAt, batches.id))
    .limit(limit)
    .offset(offset);
  return { list: await describeBatches(db, rows), total: await db.$count(batches, where) };
}
