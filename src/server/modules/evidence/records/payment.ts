import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { allowed } from '../captures/request';
import { endHoldsOf, holdPricesOf } from '../charging';
import { recordCustody } from './custody';
import { lockUndeleted } from './find';
import { move } from './status';

export async function payForAttestation(tx: Tx, caller: Caller, id: string) {
  const row = await lockUndeleted(tx, caller, id);
  if (row.status === 'collected') return row;
  const paid = allowed(await move(tx, id, 'pay'));
  await holdPricesOf(tx, caller, [paid]);
  await endHoldsOf(tx, [paid]);
  await recordCustody(tx, id, 'paid', caller.actor);
  return paid;
}
