import { and, eq, getTableColumns } from 'drizzle-orm';
import { only, type Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ownedBy } from '../../accounts';
import { EVIDENCE_ERRORS } from '../errors';
import { batches, batchSteps } from './tables';

const { skipped: _skipped, ...lightColumns } = getTableColumns(batches);

/** The skipped rows can be many, so only their number comes along. */
export const selectBatches = (db: Db) => db.select(lightColumns).from(batches);

export type BatchRow = Awaited<ReturnType<typeof selectBatches>>[number];

export async function findBatch(db: Db, caller: Caller, id: string): Promise<BatchRow> {
  const [batch] = await selectBatches(db).where(and(eq(batches.id, id), ownedBy(batches, caller)));
  if (!batch) throw new ApiError(EVIDENCE_ERRORS.noBatch);
  return batch;
}

/** For the results, which account for every row: none may be unmade, or cancelled and not yet marked so. */
export async function findWrittenBatch(db: Db, caller: Caller, id: string): Promise<BatchRow> {
  const batch = await findBatch(db, caller, id);
  if (batch.cancelledBy || (await db.$count(batchSteps, eq(batchSteps.batchId, id))) > 0)
    throw new ApiError(EVIDENCE_ERRORS.rowsPending);
  return batch;
}

export const skippedRows = async (db: Db, { id }: BatchRow) =>
  only(await db.select({ skipped: batches.skipped }).from(batches).where(eq(batches.id, id))).skipped;
