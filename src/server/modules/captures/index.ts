// Evidence that the platform's browser fetches by itself. One capture goes through request.ts, queue.ts, run.ts and result.ts.
import { captureJobs } from './dispatcher';
import { captureHandlers } from './handlers';
import { captureData } from './personal-data';

export { cancelCaptures, cancelSome, failQueuedCaptures } from './cancel';
export { countUnansweredFeedback } from './feedback';
export { NOT_PAUSED } from './outage';
export { countCaptures, hasQueuedRows, queueCaptureJobs } from './queue';
export { isCapture, queueCaptures, suggestedType, type WantedCapture } from './request';
export { storeCaptureResult } from './result';
export { retryCaptures } from './retry';
export { runNextInSession, type BorrowedSession, type CaptureServices } from './run';
export { makeThumbnail } from './screenshots';
export { batches, captureQueue, captures } from './tables';
export { captureDetails, summariseCapture, summariseCaptures } from './views';

export const capturesModule = {
  handlers: captureHandlers,
  jobs: captureJobs,
  personalData: [captureData],
};
