import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import type { RowState } from '#generated/types';
import { only, type Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { ownedBy } from '../accounts';
import { batches, captures } from '../captures';
import { attestations } from '../evidence';
import { IMPORT_ERRORS } from './errors';
import { batchSteps } from './tables';

const { skipped: _skipped, ...lightColumns } = getTableColumns(batches);

/** The skipped rows can be many, so only their number is selected. */
export const selectBatches = (db: Db) => db.select(lightColumns).from(batches);

export type BatchRow = Awaited<ReturnType<typeof selectBatches>>[number];

export async function findBatch(db: Db, caller: Caller, id: string): Promise<BatchRow> {
  const [batch] = await selectBatches(db).where(and(eq(batches.id, id), ownedBy(batches, caller)));
  if (!batch) throw new ApiError(IMPORT_ERRORS.noBatch);
  return batch;
}

export const hasSteps = async (db: Db, id: string) =>
  (await db.$count(batchSteps, eq(batchSteps.batchId, id))) > 0;

/** The results must account for every row, so they wait until a submission or a cancellation has reached them all. */
export async function findWrittenBatch(db: Db, caller: Caller, id: string): Promise<BatchRow> {
  const batch = await findBatch(db, caller, id);
  if (batch.cancelledBy || (await hasSteps(db, id))) throw new ApiError(IMPORT_ERRORS.rowsPending);
  return batch;
}

export const skippedRows = async (db: Db, { id }: BatchRow) =>
  only(await db.select({ skipped: batches.skipped }).from(batches).where(eq(batches.id, id))).skipped;

export type PlainState = Exclude<RowState, 'flagged'>;

const { status, outcome, page, purgeAt } = attestations;

export const rowState = sql<PlainState>`case
  when ${purgeAt} is not null then 'deleted'
  when ${status} in ('collecting', 'uploading') then 'running'
  when ${status} in ('queued', 'failed', 'cancelled') then ${status}
  when ${page} = 'gone' then 'gone'
  else ${outcome} end`;

/** A row that was retried is represented by its latest attempt. */
export const isLatest = isNull(captures.nextAttemptId);

/** Joins a batch's rows to their records. */
export const withRecord = eq(attestations.id, captures.id);
