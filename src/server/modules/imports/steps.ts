// A submission, a retry or a cancellation is saved whole by its request, and then carried out in steps.
// The request takes the first step, which is all that a small batch needs. A job takes each of the others.
import { and, asc, eq, isNull, or, isNotNull } from 'drizzle-orm';
import type { CaptureType, QuoteItem } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { fill, type Text } from '#rules/text';
import { idsOf, inChunks, only, advisoryLock, type Db, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import { ownerOf } from '../accounts';
import {
  batches,
  cancelCaptures,
  cancelSome,
  captureQueue,
  failQueuedCaptures,
  hasQueuedRows,
  queueCaptureJobs,
  queueCaptures,
  retryCaptures,
} from '../captures';
import {
  insertAttestations,
  requireVerification,
  reserveAgreedPrices,
  type AttestationRow,
} from '../evidence';
import { agreePrices } from '../money';
import { announceIfFinished } from './announce';
import { selectBatches } from './find';
import { takeCaptures } from './imports';
import { batchSteps } from './tables';

export type StepServices = Uses<'jobs' | 'announceEnded'>;

const UNPAID = {
  zh: '未能冻结费用，因此没有取证。{reason}处理后请重试。',
  en: 'Its price could not be held, so it was not captured. {reason} Then try again.',
} satisfies Text;

type Step = typeof batchSteps.$inferSelect;
export type PlannedStep = Pick<Step, 'action' | 'rows' | 'items' | 'work'> &
  Partial<Pick<Step, 'remoteBrowserId'>>;

/** An advisory lock. Locking the batch's row first could deadlock with a capture that ends, which locks that row last. */
export const lockBatch = (tx: Tx, id: string) => advisoryLock(tx, `batch ${id}`);

export const itemsOf = (types: CaptureType[]): QuoteItem[] =>
  [...new Set(types)].map((type) => ({
    service: KINDS[type].priceItem,
    quantity: types.filter((other) => other === type).length,
  }));

/** Refuses unless all of them can be paid for, together with the steps that the same user has waiting. */
export async function planSteps(
  tx: Tx,
  { caller, request: { ip } }: { caller: Caller; request: { ip: string } },
  batchId: string,
  planned: PlannedStep[],
) {
  await requireVerification(tx, caller);
  const waiting = await tx
    .select({ items: batchSteps.items })
    .from(batchSteps)
    .innerJoin(batches, eq(batches.id, batchSteps.batchId))
    .where(
      and(eq(batchSteps.actorId, caller.user.id), or(isNull(batches.cancelledBy), eq(batches.id, batchId))),
    );
  const prices = await agreePrices(
    tx,
    caller,
    [...waiting, ...planned].flatMap(({ items }) => items),
  );
  const shared = { batchId, ...ownerOf(caller), request: { caller, ip, prices }, createdAt: new Date() };
  for (const some of inChunks(planned))
    await tx.insert(batchSteps).values(some.map((step) => ({ ...step, ...shared })));
}

async function queueRows(services: StepServices, tx: Tx, step: Step) {
  const { batchId, work, request } = step;
  const call = { caller: request.caller, request: { ip: request.ip }, requestedAt: step.createdAt };
  if ('ids' in work) return retryCaptures(services, tx, call, work.ids, step.remoteBrowserId);
  const wanted = (await takeCaptures(tx, work)).map((capture, index) => ({
    ...capture,
    batchId,
    position: work.position + index,
  }));
  return queueCaptures(services, tx, { ...call, body: {} }, wanted, insertAttestations);
}

/** The balance was enough at the request, but something else may have spent it since. */
async function payOrFail(services: StepServices, tx: Tx, { request }: Step, rows: AttestationRow[]) {
  try {
    await reserveAgreedPrices(tx, request.caller, rows, request.prices);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const warnings = [{ code: 'unpaid', ...fill(UNPAID, { reason: error.text }) }];
    await failQueuedCaptures(services, tx, idsOf(rows), warnings);
  }
}

type Changes = Partial<Pick<typeof batches.$inferSelect, 'cancelledBy' | 'lostAt' | 'probeAt'>>;

/**
 * Takes the batch's next step, if it has one, and queues a job for the one after it.
 * A request passes its `changes` to the batch, whose row must be written after those of its captures.
 */
export async function takeStep(services: StepServices, tx: Tx, id: string, changes?: Changes) {
  await lockBatch(tx, id);
  const thisBatch = eq(batches.id, id);
  const { cancelledBy } = { ...only(await selectBatches(tx).where(thisBatch)), ...changes };
  const [step, next] = await tx
    .select()
    .from(batchSteps)
    .where(eq(batchSteps.batchId, id))
    .orderBy(asc(batchSteps.id))
    .limit(2);

  let isLast = !next;
  if (cancelledBy && (await cancelSome(tx, cancelledBy, eq(captureQueue.batchId, id)))) {
    isLast = !step && !(await hasQueuedRows(tx, id));
  } else if (step) {
    const rows = await queueRows(services, tx, step);
    // A cancelled row is made all the same, so that the result sheet names it and a retry takes it.
    await (cancelledBy ? cancelCaptures(tx, cancelledBy, idsOf(rows)) : payOrFail(services, tx, step, rows));
    // Last, so that rows which failed above do not announce the batch's end before this function does.
    await tx.delete(batchSteps).where(eq(batchSteps.id, step.id));
  }

  if (changes || cancelledBy)
    await tx
      .update(batches)
      .set({ ...changes, cancelledBy: isLast ? null : cancelledBy })
      .where(thisBatch);
  // A retry lets the rows go on that a pause or a cancellation had stopped.
  if (changes && !cancelledBy) await queueCaptureJobs(services, tx);
  if (!isLast) await services.jobs.enqueue(tx, 'batch-step', [{ id }]);
  else if (step || cancelledBy) await announceIfFinished(services, tx, id);
}

export const batchesWithSteps = (db: Db) =>
  db
    .select({ id: batchSteps.batchId })
    .from(batchSteps)
    .union(db.select({ id: batches.id }).from(batches).where(isNotNull(batches.cancelledBy)));
