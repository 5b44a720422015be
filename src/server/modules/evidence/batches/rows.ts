import { and, asc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { CaptureType } from '#generated/types';
import type { Tx } from '../../../db/database';
import type { Call, SignedInCall } from '../../../http/call';
import { windowOf } from '../../../http/paging';
import type { Uses } from '../../../services';
import { toCancelNext } from '../captures/cancel';
import { pageOfAttestations } from '../records/list';
import { matching } from '../records/search';
import { loadOfRow, STEP_LOAD } from '../records/steps';
import { attestations } from '../tables';
import { findBatch } from './find';
import { NOT_PAUSED } from './outage';
import { isLatest, rowState, type PlainState } from './row-state';
import { itemsOf, planSteps, takeStep, takeTurnOnBatch, type PlannedStep } from './steps';
import { batchSteps } from './tables';

const FLAGGED: PlainState[] = ['partial', 'failed', 'cancelled'];

const { batchId, position } = attestations;

const rowsIn = (id: string, states?: PlainState[]) =>
  and(eq(batchId, id), isLatest, states && inArray(rowState, states));

export async function listBatchRows(
  { db, config }: Uses<'db' | 'config'>,
  { caller, query }: Call<'listBatchRows'>,
) {
  const { id } = await findBatch(db, caller, query.batchId);
  const states = query.state === 'flagged' ? FLAGGED : query.state && [query.state];
  const where = and(rowsIn(id, states), isNull(attestations.purgedAt), matching(query.q));
  return pageOfAttestations(db, where, [asc(position)], windowOf(config, query));
}

/** The flagged rows, in steps. Grouped by the database, because there may be too many to read one by one. */
async function stepsOfRetry(tx: Tx, id: string, lentBy?: string): Promise<PlannedStep[]> {
  const { type, method } = attestations;
  const step = sql`(sum(${loadOfRow}) over (order by ${position}) - 1) / ${STEP_LOAD}::int`.as('step');
  const flagged = tx
    .select({ id: attestations.id, type, method, step })
    .from(attestations)
    .where(rowsIn(id, FLAGGED))
    .as('flagged');
  const groups = await tx
    .select({
      ids: sql<string[]>`json_agg(${flagged.id})`,
      types: sql<
        CaptureType[] | null
      >`json_agg(${flagged.type}) filter (where ${flagged.method} <> 'bundledSample')`,
    })
    .from(flagged)
    .groupBy(sql`step`)
    .orderBy(sql`step`);
  return groups.map(({ ids, types }) => ({
    ...{ action: 'retry', rows: ids.length, work: { ids }, lentBy },
    items: itemsOf(types ?? []),
  }));
}

async function dropRetry(tx: Tx, id: string) {
  const isRetry = and(eq(batchSteps.batchId, id), eq(batchSteps.action, 'retry'));
  return (await tx.delete(batchSteps).where(isRetry).returning({ id: batchSteps.id })).length > 0;
}

/** It replaces a retry that is under way, and ends a cancellation: rows that it had not reached just go on. */
export async function retryBatch(
  services: Uses<'jobs'>,
  tx: Tx,
  call: SignedInCall,
  batchId: string,
  lentBy?: string,
) {
  const { id } = await findBatch(tx, call.caller, batchId);
  await takeTurnOnBatch(tx, id);
  await dropRetry(tx, id);
  await planSteps(tx, call, id, await stepsOfRetry(tx, id, lentBy));
  await takeStep(services, tx, id, { ...NOT_PAUSED, cancelledBy: null });
}

export async function cancelBatch(services: Uses<'jobs'>, tx: Tx, { caller, path }: Call<'cancelBatch'>) {
  const { id } = await findBatch(tx, caller, path.id);
  await takeTurnOnBatch(tx, id);
  const isUnderWay =
    (await dropRetry(tx, id)) ||
    (await tx.$count(batchSteps, eq(batchSteps.batchId, id))) > 0 ||
    (await toCancelNext(tx, eq(batchId, id))).length > 0;
  if (isUnderWay) await takeStep(services, tx, id, { cancelledBy: caller.actor });
}
