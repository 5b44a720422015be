import { eq, inArray } from 'drizzle-orm';
import { idsOf } from '../../db/database';
import type { PersonalData } from '../accounts';
import { attestations } from '../evidence';
import { feedbackOf } from './feedback';
import { batches, captureQueue, captures, feedback } from './tables';

export const captureData: PersonalData = {
  collect: async ({ db }, caller) => ({ 'capture-reports.json': await feedbackOf(db, caller) }),
  // `imports` empties the batches, and a closed account has nothing queued.
  keeps: [batches, captureQueue],
  async erase(tx, holderId) {
    const own = tx
      .select({ id: attestations.id })
      .from(attestations)
      .where(eq(attestations.accountId, holderId));
    await tx.delete(feedback).where(inArray(feedback.attestationId, own));
  },
  async purge(tx, records) {
    await tx
      .update(captures)
      .set({ pasted: null })
      .where(inArray(captures.id, idsOf(records)));
    await tx.delete(feedback).where(inArray(feedback.attestationId, idsOf(records)));
  },
};
