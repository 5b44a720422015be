import { and, eq, inArray, isNotNull, isNull, type SQL } from 'drizzle-orm';
import type { Warning } from '#generated/types';
import { idsOf, type Tx } from '../../db/database';
import type { Caller, Person } from '../../http/call';
import type { Uses } from '../../services';
import {
  attestations,
  cancelAttestations,
  failAttestations,
  firstStep,
  loadOfRow,
  lockUndeleted,
  requireTransition,
  STEP_ROWS,
} from '../evidence';
import { isCapture } from './request';
import { captureQueue } from './tables';

/** Skips those that have ended. A capture that is running notices within a second, and drops what it has. */
export async function cancelCaptures(tx: Tx, actor: Person | undefined, ids: string[]) {
  const cancelled = await cancelAttestations(tx, actor, ids);
  await tx.delete(captureQueue).where(inArray(captureQueue.id, idsOf(cancelled)));
  return cancelled;
}

/** For captures that were queued in this transaction, and turn out to be unable to run. */
export async function failQueuedCaptures(
  services: Uses<'announceEnded'>,
  tx: Tx,
  ids: string[],
  warnings: Warning[],
) {
  await tx.delete(captureQueue).where(inArray(captureQueue.id, ids));
  await failAttestations(services, tx, ids, warnings);
}

export async function cancelCapture(
  { announceEnded }: Uses<'announceEnded'>,
  tx: Tx,
  caller: Caller,
  id: string,
) {
  const row = await lockUndeleted(tx, caller, id);
  if (row.status === 'cancelled') return row;
  const cancelled = (await isCapture(tx, id)) ? await cancelCaptures(tx, caller.actor, [id]) : [];
  // It may have been the last of its batch.
  await announceEnded(tx, idsOf(cancelled));
  return requireTransition(cancelled[0]);
}

/** Of the queue's rows that match, cancels all that run and one step's worth of those that wait. False if there were none. */
export async function cancelSome(tx: Tx, actor: Person | undefined, which: SQL) {
  const { id, runId, queuedAt, position } = captureQueue;
  const first = (state: SQL) =>
    tx
      .select({ id, load: loadOfRow })
      .from(captureQueue)
      .innerJoin(attestations, eq(attestations.id, id))
      .where(and(which, state))
      .orderBy(queuedAt, position)
      .limit(STEP_ROWS);
  // The waiting ones are read first, because one may start meanwhile.
  const ids = idsOf([...firstStep(await first(isNull(runId))), ...(await first(isNotNull(runId)))]);
  if (ids.length > 0) await cancelCaptures(tx, actor, ids);
  return ids.length > 0;
}
