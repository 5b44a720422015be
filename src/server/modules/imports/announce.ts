import { and, eq, sql } from 'drizzle-orm';
import { linkTo, PAGES } from '#rules/pages';
import { fill } from '#rules/text';
import { only, type Db, type Tx } from '../../db/database';
import type { Uses } from '../../services';
import { batches, captures, hasQueuedRows } from '../captures';
import { attestations } from '../evidence';
import { emitEvent, notify } from '../notifications';
import { hasSteps, selectBatches, withRecord } from './find';
import { describeBatches } from './views';

const FINISHED_TEXT = {
  zh: '批量任务“{name}”已结束：完整 {complete} 条，已下架或不存在 {gone} 条，不完整 {partial} 条，失败 {failed} 条。',
  en: 'The batch "{name}" has finished: {complete} complete, {gone} taken down, {partial} partial, {failed} failed.',
};

async function isBeingSealed(db: Db, id: string) {
  // A literal, because a partial index is not used for a parameter.
  const isUnsealed = sql`${attestations.status} = 'uploading'`;
  const rows = await db
    .select({ id: captures.id })
    .from(attestations)
    .innerJoin(captures, withRecord)
    .where(and(isUnsealed, eq(captures.batchId, id)));
  return rows.length > 0;
}

/** Call it after rows of the batch have ended. The lock lets exactly one of several such transactions see the end. */
export async function announceIfFinished(services: Uses<'jobs'>, tx: Tx, id: string) {
  const row = only(await selectBatches(tx).where(eq(batches.id, id)).for('no key update'));
  // In the order in which a row passes through them, so that none slips between two checks.
  if (
    row.cancelledBy ||
    (await hasSteps(tx, id)) ||
    (await hasQueuedRows(tx, id)) ||
    (await isBeingSealed(tx, id))
  )
    return;
  const batch = only(await describeBatches(tx, [row]));
  const text = fill(FINISHED_TEXT, { name: batch.name, ...batch.progress });
  await notify(services, tx, row, { kind: 'capture', text, path: linkTo(PAGES.batch, { id }) });
  await emitEvent(services, tx, row, 'batch.finished', batch);
}
