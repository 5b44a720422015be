// Evidence that the platform's browser fetches by itself. One capture goes through request.ts, queue.ts, run.ts and result.ts.
import { eq, inArray } from 'drizzle-orm';
import { idsOf } from '../../db/database';
import type { PersonalData } from '../accounts';
import { attestations } from '../evidence';
import { captureJobs } from './dispatcher';
import { feedbackOf } from './feedback';
import { captureHandlers } from './handlers';
import { batches, captureQueue, captures, feedback } from './tables';

export { cancelCaptures, cancelSome, failQueuedCaptures } from './cancel';
export { countUnansweredFeedback } from './feedback';
export { NOT_PAUSED } from './outage';
export { countCaptures, hasQueuedRows, queueCaptureJobs } from './queue';
export { isCapture, queueCaptures, suggestedType, type WantedCapture } from './request';
export { storeCaptureResult } from './result';
export { followCapture, inheritedFrom, retryCaptures } from './retry';
export { runNextInSession, type BorrowedSession, type CaptureServices } from './run';
export { batches, captureQueue, captures } from './tables';
export { captureDetails, summariseCapture, summariseCaptures } from './views';

const captureData: PersonalData = {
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

export const capturesModule = {
  handlers: captureHandlers,
  jobs: captureJobs,
  personalData: [captureData],
};
