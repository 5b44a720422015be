// The rows of a batch that run in a remote browser's sign-in.
import { and, eq, inArray } from 'drizzle-orm';
import { transact, type Db, type Tx } from '../../../db/database';
import type { Uses } from '../../../services';
import { announceIfFinished } from '../announce';
import { takeTurnOnBatch } from '../batches/steps';
import { batchSteps } from '../batches/tables';
import { attestations } from '../tables';
import { cancelSome } from './cancel';
import { claim } from './queue';
import { runCapture, type CaptureServices, type Lender } from './run';

const unfinishedOf = (db: Db, lentBy: string) =>
  db
    .select({ id: attestations.id })
    .from(attestations)
    .where(and(eq(attestations.lentBy, lentBy), inArray(attestations.status, ['queued', 'collecting'])))
    .orderBy(attestations.position);

/** False if none is left. */
export async function runNextLent(
  services: CaptureServices & Uses<'workerId'>,
  lentBy: string,
  lender: Lender,
  signal: AbortSignal,
) {
  const [next] = await unfinishedOf(services.db, lentBy).limit(1);
  const row = next && (await claim(services, next));
  if (row) await runCapture(services, row, signal, lender);
  return row !== undefined;
}

/** Without the sign-in they would only meet the wall again. */
export async function cancelLent(services: Uses<'db' | 'jobs'>, lentBy: string, batchId: string) {
  const step = async (tx: Tx) => {
    await takeTurnOnBatch(tx, batchId);
    const dropped = await tx
      .delete(batchSteps)
      .where(eq(batchSteps.lentBy, lentBy))
      .returning({ id: batchSteps.id });
    const isChanged =
      (await cancelSome(tx, undefined, eq(attestations.lentBy, lentBy))) || dropped.length > 0;
    if (isChanged) await announceIfFinished(services, tx, batchId);
    return isChanged;
  };
  while (await transact(services.db, step));
}
