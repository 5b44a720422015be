import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { CaptureType } from '#generated/types';
import { transact, type Tx } from '../../db/database';
import type { Call, Caller, SignedInCall } from '../../http/call';
import { windowOf } from '../../http/paging';
import type { Uses } from '../../services';
import { ownedBy, requireWriteAccess } from '../accounts';
import {
  cancelSome,
  captureQueue,
  captures,
  hasQueuedRows,
  NOT_PAUSED,
  summariseCaptures,
} from '../captures';
import { attestations, loadOfRow, STEP_LOAD, summaryColumns } from '../evidence';
import { prepareSearch } from '../reading';
import { announceIfFinished } from './announce';
import { findBatch, hasSteps, isLatest, rowState, withRecord, type PlainState } from './find';
import { itemsOf, lockBatch, planSteps, takeStep, type PlannedStep, type StepServices } from './steps';
import { batchSteps } from './tables';
import { getBatch } from './views';

const FLAGGED: PlainState[] = ['partial', 'failed', 'cancelled'];

const { batchId, position } = captures;

const rowsIn = (id: string, states?: PlainState[]) =>
  and(eq(batchId, id), isLatest, states && inArray(rowState, states));

export async function listBatchRows(
  { db, config }: Uses<'db' | 'config'>,
  { caller, query }: Call<'listBatchRows'>,
) {
  const { id } = await findBatch(db, caller, query.batchId);
  const states = query.state === 'flagged' ? FLAGGED : query.state && [query.state];
  const search = await prepareSearch(db, caller, query);
  const where = and(
    rowsIn(id, states),
    ownedBy(attestations, caller),
    isNull(attestations.purgedAt),
    search?.matches,
  );
  const { limit, offset } = windowOf(config, query);
  const select = () =>
    db.select(summaryColumns).from(captures).innerJoin(attestations, withRecord).where(where);
  const rows = await select().orderBy(position).limit(limit).offset(offset);
  return { list: await summariseCaptures(db, caller, rows), total: await db.$count(select().as('matching')) };
}

/** Divides the rows to retry into steps. The database groups them, because there may be too many to read. */
async function stepsOfRetry(
  tx: Tx,
  caller: Caller,
  id: string,
  remoteBrowserId?: string,
): Promise<PlannedStep[]> {
  const { type, method } = attestations;
  const step = sql`(sum(${loadOfRow}) over (order by ${position}) - 1) / ${STEP_LOAD}::int`.as('step');
  const flagged = tx
    .select({ id: attestations.id, type, method, step })
    .from(captures)
    .innerJoin(attestations, withRecord)
    .where(and(rowsIn(id, FLAGGED), ownedBy(attestations, caller)))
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
    ...{ action: 'retry', rows: ids.length, work: { ids }, remoteBrowserId },
    items: itemsOf(types ?? []),
  }));
}

async function dropRetry(tx: Tx, id: string) {
  const isRetry = and(eq(batchSteps.batchId, id), eq(batchSteps.action, 'retry'));
  return (await tx.delete(batchSteps).where(isRetry).returning({ id: batchSteps.id })).length > 0;
}

/** It replaces a retry that is under way, and ends a cancellation: rows that it had not reached just go on. */
export async function retryBatch(
  services: StepServices,
  tx: Tx,
  call: SignedInCall,
  batchId: string,
  remoteBrowserId?: string,
) {
  const { id } = await requireWriteAccess(tx, call.caller, await findBatch(tx, call.caller, batchId));
  await lockBatch(tx, id);
  await dropRetry(tx, id);
  await planSteps(tx, call, id, await stepsOfRetry(tx, call.caller, id, remoteBrowserId));
  await takeStep(services, tx, id, { ...NOT_PAUSED, cancelledBy: null });
  return getBatch(tx, call.caller, id);
}

export async function cancelBatch(services: StepServices, tx: Tx, { caller, path }: Call<'cancelBatch'>) {
  const { id } = await requireWriteAccess(tx, caller, await findBatch(tx, caller, path.id));
  await lockBatch(tx, id);
  const isUnderWay = (await dropRetry(tx, id)) || (await hasSteps(tx, id)) || (await hasQueuedRows(tx, id));
  if (isUnderWay) await takeStep(services, tx, id, { cancelledBy: caller.actor });
  return getBatch(tx, caller, id);
}

/** For a remote browser that has closed. Without its sign-in, the rows that were to borrow it would only fail again. */
export async function cancelSessionCaptures(
  services: Uses<'db' | 'jobs'>,
  remoteBrowserId: string,
  id: string,
) {
  const step = async (tx: Tx) => {
    await lockBatch(tx, id);
    const dropped = await tx
      .delete(batchSteps)
      .where(eq(batchSteps.remoteBrowserId, remoteBrowserId))
      .returning({ id: batchSteps.id });
    const isChanged =
      (await cancelSome(tx, undefined, eq(captureQueue.remoteBrowserId, remoteBrowserId))) ||
      dropped.length > 0;
    if (isChanged) await announceIfFinished(services, tx, id);
    return isChanged;
  };
  while (await transact(services.db, step));
}
