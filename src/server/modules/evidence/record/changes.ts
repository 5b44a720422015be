// What a holder may do to a record that exists: edit its notes, confirm it, pay for it.
import { eq } from 'drizzle-orm';
import type { AttestationChanges } from '#generated/types';
import { only, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import type { Uses } from '../../../services';
import { attestations } from '../tables';
import { reservePricesOf, settleReservationsOf } from './charging';
import { recordCustody } from './custody';
import { lockUndeleted } from './find';
import { requireTransition, transition } from './status';

/** Trims, so that a space cannot make one label into two. */
export const tidyNotes = ({ name, labels, remark, externalId }: AttestationChanges) => ({
  name: name?.trim(),
  labels: labels && [...new Set(labels.map((label) => label.trim()))],
  remark,
  externalId,
});

export async function changeNotes(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  caller: Caller,
  id: string,
  changes: AttestationChanges,
) {
  const row = await lockUndeleted(tx, caller, id);
  const notes = tidyNotes(changes);
  const changed = (['name', 'labels', 'remark', 'externalId'] as const).some(
    (key) => notes[key] !== undefined && JSON.stringify(notes[key]) !== JSON.stringify(row[key]),
  );
  if (!changed) return row;
  await recordCustody(tx, id, 'edited', caller.actor);
  await jobs.enqueue(tx, 'index-notes', [{}]);
  return only(await tx.update(attestations).set(notes).where(eq(attestations.id, id)).returning());
}

export async function confirmAttestation(tx: Tx, caller: Caller, id: string) {
  const row = await lockUndeleted(tx, caller, id);
  if (row.status === 'collected') return row;
  const confirmed = requireTransition(await transition(tx, id, 'confirm'));
  await recordCustody(tx, id, 'confirmed', caller.actor);
  return confirmed;
}

export async function payForAttestation(tx: Tx, caller: Caller, id: string) {
  const row = await lockUndeleted(tx, caller, id);
  if (row.status === 'collected') return row;
  const paid = requireTransition(await transition(tx, id, 'pay'));
  await reservePricesOf(tx, caller, [paid]);
  await settleReservationsOf(tx, [paid]);
  await recordCustody(tx, id, 'paid', caller.actor);
  return paid;
}
