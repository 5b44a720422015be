import { and, asc, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { Tx } from '../../../db/database';
import type { Call, SignedInCall } from '../../../http/call';
import { windowOf } from '../../../http/paging';
import type { Uses } from '../../../services';
import { announceIfFinished } from '../announce';
import { cancel, retry } from '../captures/request';
import { pageOfAttestations } from '../records/list';
import { matching } from '../records/search';
import { attestations } from '../tables';
import { findBatch } from './find';
import { NOT_PAUSED } from './outage';
import { isLatest, rowState, type PlainState } from './row-state';
import { batches } from './tables';

const FLAGGED: PlainState[] = ['partial', 'failed', 'cancelled'];

const { batchId, position } = attestations;

const rowsIn = (id: string, states?: PlainState[]) =>
  and(eq(batchId, id), isLatest, states && inArray(rowState, states));

export async function listBatchRows(
  { db, config }: Uses<'db' | 'config'>,
  { caller, query }: Call<'listBatchRows'>,
) {
  const { id } = await findBatch(db, caller, query.batchId);
  const states = query.state === 'flagged' ? FLAGGED : query.state && [query.state];
  const where = and(rowsIn(id, states), isNull(attestations.purgedAt), matching(query.q));
  return pageOfAttestations(db, where, [asc(position)], windowOf(config, query));
}

const lockRows = (tx: Tx, where: SQL | undefined) =>
  tx.select().from(attestations).where(where).orderBy(position).for('no key update');

export async function retryBatch(
  services: Uses<'jobs'>,
  tx: Tx,
  call: SignedInCall,
  batchId: string,
  lentBy?: string,
) {
  const { id } = await findBatch(tx, call.caller, batchId);
  await retry(services, tx, call, await lockRows(tx, rowsIn(id, FLAGGED)), lentBy);
  await tx.update(batches).set(NOT_PAUSED).where(eq(batches.id, id));
}

export async function cancelBatch(services: Uses<'jobs'>, tx: Tx, { caller, path }: Call<'cancelBatch'>) {
  const { id } = await findBatch(tx, caller, path.id);
  // Not those that are being sealed, which the sealing locks in another order.
  const rows = await lockRows(
    tx,
    and(eq(batchId, id), inArray(attestations.status, ['queued', 'collecting'])),
  );
  for (const row of rows) await cancel(tx, caller, row.id);
  if (rows.length > 0) await announceIfFinished(services, tx, id);
}
