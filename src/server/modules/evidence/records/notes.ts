import { eq } from 'drizzle-orm';
import type { AttestationChanges } from '#generated/types';
import { only, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { attestations } from '../tables';
import { recordCustody } from './custody';
import { lockUndeleted } from './find';

/** Stray spaces would make two labels of one. */
export const tidyNotes = ({ name, labels, remark }: AttestationChanges) => ({
  name: name?.trim(),
  labels: labels && [...new Set(labels.map((label) => label.trim()))],
  remark,
});

export async function changeNotes(tx: Tx, caller: Caller, id: string, changes: AttestationChanges) {
  const row = await lockUndeleted(tx, caller, id);
  const notes = tidyNotes(changes);
  const changed = (['name', 'labels', 'remark'] as const).some(
    (key) => notes[key] !== undefined && JSON.stringify(notes[key]) !== JSON.stringify(row[key]),
  );
  if (!changed) return row;
  await recordCustody(tx, id, 'edited', caller.actor);
  return only(await tx.update(attestations).set(notes).where(eq(attestations.id, id)).returning());
}
