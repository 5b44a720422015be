// The rows of a batch that run in a remote browser's sign-in.
import { and, eq, inArray } from 'drizzle-orm';
import { transact, type Db } from '../../../db/database';
import type { Uses } from '../../../services';
import { announceIfFinished } from '../announce';
import { attestations } from '../tables';
import { claim } from './queue';
import { cancel } from './request';
import { runCapture, type CaptureServices, type Lender } from './run';

const unfinishedOf = (db: Db, lentBy: string) =>
  db
    .select({ id: attestations.id, batchId: attestations.batchId })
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
export const cancelLent = (services: Uses<'db' | 'jobs'>, lentBy: string) =>
  transact(services.db, async (tx) => {
    const rows = await unfinishedOf(tx, lentBy).for('no key update');
    for (const { id } of rows) await cancel(tx, undefined, id);
    if (rows[0]?.batchId) await announceIfFinished(services, tx, rows[0].batchId);
  });
