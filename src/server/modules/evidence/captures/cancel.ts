import { and, sql, type SQL } from 'drizzle-orm';
import { idsOf, type Tx } from '../../../db/database';
import type { Caller, Party } from '../../../http/call';
import { endHoldsOf } from '../charging';
import { moveAndRecord } from '../records/custody';
import { firstStep, loadOfRow, STEP_ROWS } from '../records/steps';
import { attestations } from '../tables';

/** Passes over those that have ended. A capture that is running notices within a second, and drops what it has. */
export async function cancelAll(tx: Tx, actor: Party | undefined, ids: string[]) {
  const cancelled = await moveAndRecord(tx, ids, 'cancel', { event: 'cancelled', actor });
  await endHoldsOf(tx, cancelled);
  return cancelled;
}

export const cancel = async (tx: Tx, caller: Caller | undefined, id: string) =>
  (await cancelAll(tx, caller?.actor, [id])).at(0);

/** A step's worth of those that have not ended, with every one that is running. */
export async function toCancelNext(tx: Tx, which: SQL) {
  const { id, status, queuedAt, position } = attestations;
  const first = (state: SQL) =>
    tx
      .select({ id, load: loadOfRow })
      .from(attestations)
      .where(and(which, state))
      .orderBy(queuedAt, position)
      .limit(STEP_ROWS);
  // Literals, because a partial index is not used for a parameter. The queued come first, as one may start meanwhile.
  const queued = firstStep(await first(sql`${status} = 'queued'`));
  return idsOf([...queued, ...(await first(sql`${status} = 'collecting'`))]);
}

/** False if none was left. */
export async function cancelSome(tx: Tx, actor: Party | undefined, which: SQL) {
  const ids = await toCancelNext(tx, which);
  if (ids.length > 0) await cancelAll(tx, actor, ids);
  return ids.length > 0;
}
