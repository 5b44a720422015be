// A submission, a retry or a cancellation is saved whole by its request, and then carried out in steps.
// The request takes the first step, which is all that a small batch needs. A job takes each of the others.
import { and, asc, eq, inArray, isNull, or } from 'drizzle-orm';
import type { CaptureType, QuoteItem } from '#generated/types';
import { fill, type Text } from '#rules/text';
import { idsOf, inChunks, only, takeTurnOn, transact, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { worker } from '../../../jobs/job';
import type { Uses } from '../../../services';
import { ownerOf } from '../../accounts';
import { agreePrices } from '../../money';
import { announceIfFinished, emitEnded } from '../announce';
import { cancelAll, cancelSome, toCancelNext } from '../captures/cancel';
import { asQueued, requeue } from '../captures/request';
import { holdAgreedPrices } from '../charging';
import { insertAttestations, requireVerification } from '../intake/open-attestation';
import { BATCH_STEP_JOB, CAPTURE_QUEUE } from '../jobs';
import { moveAll } from '../records/status';
import { attestations, type AttestationRow } from '../tables';
import { selectBatches } from './find';
import { takeCaptures } from './import-parts';
import { batches, batchSteps } from './tables';

const UNPAID = {
  zh: '未能冻结费用，因此没有取证。{reason}处理后请重试。',
  en: 'Its price could not be held, so it was not captured. {reason} Then try again.',
} satisfies Text;

type Step = typeof batchSteps.$inferSelect;
export type PlannedStep = Pick<Step, 'action' | 'rows' | 'items' | 'work'> & Partial<Pick<Step, 'lentBy'>>;

/** Not a lock on the batch's row, which the ending of a capture takes after the capture's own. */
export const takeTurnOnBatch = (tx: Tx, id: string) => takeTurnOn(tx, `batch ${id}`);

export const itemsOf = (types: CaptureType[]): QuoteItem[] =>
  [...new Set(types)].map((service) => ({
    service,
    quantity: types.filter((type) => type === service).length,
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

async function queueRows(tx: Tx, { batchId, work, lentBy, request: { caller, ip }, createdAt }: Step) {
  const call = { caller, request: { ip }, requestedAt: createdAt };
  if ('ids' in work) {
    const { id } = attestations;
    const rows = await tx
      .select()
      .from(attestations)
      .where(inArray(id, work.ids))
      .orderBy(id)
      .for('no key update');
    return requeue(tx, call, rows, lentBy);
  }
  const captures = await takeCaptures(tx, work);
  return insertAttestations(
    tx,
    { ...call, body: { onBehalfOf: work.onBehalfOf } },
    captures.map((capture, index) => asQueued({ ...capture, batchId }, work.position + index)),
  );
}

/** The money was there at the request, but something else may have spent it since. */
async function payOrFail(services: Uses<'jobs'>, tx: Tx, { request }: Step, rows: AttestationRow[]) {
  try {
    await holdAgreedPrices(tx, request.caller, rows, request.prices);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const warnings = [{ code: 'unpaid', ...fill(UNPAID, { reason: error.text }) }];
    await emitEnded(
      services,
      tx,
      await moveAll(tx, idsOf(rows), 'refuse', { set: { outcome: 'failed', warnings } }),
    );
  }
}

type Changes = Partial<Pick<typeof batches.$inferSelect, 'cancelledBy' | 'lostAt' | 'probeAt'>>;

/**
 * Takes the batch's next step, if it has one, and queues a job for the one after it.
 * A request passes its `changes` to the batch, whose row must be written after those of its captures.
 */
export async function takeStep(services: Uses<'jobs'>, tx: Tx, id: string, changes?: Changes) {
  await takeTurnOnBatch(tx, id);
  const thisBatch = eq(batches.id, id);
  const { cancelledBy } = { ...only(await selectBatches(tx).where(thisBatch)), ...changes };
  const [step, next] = await tx
    .select()
    .from(batchSteps)
    .where(eq(batchSteps.batchId, id))
    .orderBy(asc(batchSteps.id))
    .limit(2);

  const inBatch = eq(attestations.batchId, id);
  let isLast = !next;
  if (cancelledBy && (await cancelSome(tx, cancelledBy, inBatch))) {
    isLast = !step && (await toCancelNext(tx, inBatch)).length === 0;
  } else if (step) {
    await tx.delete(batchSteps).where(eq(batchSteps.id, step.id));
    const rows = await queueRows(tx, step);
    // A cancelled row is made all the same, so that the result sheet names it and a retry takes it.
    await (cancelledBy ? cancelAll(tx, cancelledBy, idsOf(rows)) : payOrFail(services, tx, step, rows));
    services.jobs.wake(tx, CAPTURE_QUEUE);
  }

  if (changes || cancelledBy)
    await tx
      .update(batches)
      .set({ ...changes, cancelledBy: isLast ? null : cancelledBy })
      .where(thisBatch);
  if (!isLast) await services.jobs.enqueue(tx, BATCH_STEP_JOB, [{ id }]);
  else if (step || cancelledBy) await announceIfFinished(services, tx, id);
}

export const batchStepWorker = (services: Uses<'db' | 'jobs'>) =>
  worker(BATCH_STEP_JOB, {}, async (jobs) => {
    for (const { id } of jobs) await transact(services.db, (tx) => takeStep(services, tx, id));
  });
