import { and, count, eq, ilike, inArray, sql } from 'drizzle-orm';
import type { Batch, BatchList } from '#generated/types';
import { containing, only, type Db } from '../../../db/database';
import type { Call, Caller } from '../../../http/call';
import { orderOf, windowOf } from '../../../http/paging';
import type { Uses } from '../../../services';
import { ownedBy } from '../../accounts';
import { slowedHosts } from '../captures/tables';
import { attestations } from '../tables';
import { findBatch, selectBatches, type BatchRow } from './find';
import { isLatest, rowState } from './row-state';
import { batches } from './tables';

const NO_PROGRESS = { queued: 0, running: 0, complete: 0, partial: 0, failed: 0, cancelled: 0, deleted: 0 };

export async function describeBatches(db: Db, rows: BatchRow[]): Promise<Batch[]> {
  const { batchId } = attestations;
  const inThese = inArray(
    batchId,
    rows.map(({ id }) => id),
  );
  const counts = await db
    .select({ batchId, state: rowState.as('state'), count: count() })
    .from(attestations)
    .where(and(inThese, isLatest))
    .groupBy(batchId, sql`state`);
  const slowed = await db
    .selectDistinct({ batchId, host: slowedHosts.host })
    .from(attestations)
    .innerJoin(slowedHosts, eq(slowedHosts.host, attestations.host))
    .where(and(inThese, eq(attestations.status, 'queued')));

  return rows.map(({ id, name, actorName, skipped, probeAt, createdAt }) => {
    const progress = { ...NO_PROGRESS };
    for (const found of counts) if (found.batchId === id) progress[found.state] = found.count;
    const isOver = progress.queued + progress.running === 0;
    return {
      ...{ id, name, actorName, skipped, progress },
      status: isOver ? 'finished' : probeAt ? 'paused' : 'running',
      total: Object.values(progress).reduce((sum, part) => sum + part),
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
  const where = and(ownedBy(batches, caller), ilike(batches.name, containing(query.q?.trim() ?? '')));
  const { limit, offset } = windowOf(config, query);
  const rows = await selectBatches(db)
    .where(where)
    .orderBy(...orderOf(query, batches.createdAt, batches.id))
    .limit(limit)
    .offset(offset);
  return { list: await describeBatches(db, rows), total: await db.$count(batches, where) };
}
