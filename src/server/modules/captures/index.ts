// Evidence that the platform's browser fetches by itself. One capture goes through request.ts, queue.ts, run.ts and result.ts.
import { periodic } from '../../jobs/job';
import type { Services } from '../../services';
import { captureDispatcher } from './dispatcher';
import { forgetOldPaces } from './pacing';

export { cancelCaptures, cancelSome, failQueuedCaptures } from './cancel';
export { countUnansweredFeedback } from './feedback';
export { captureHandlers } from './handlers';
export { NOT_PAUSED } from './outage';
export { captureData } from './personal-data';
export { countCaptures, hasQueuedRows, requeueAbandoned } from './queue';
export { isCapture, queueCaptures, suggestedType, type WantedCapture } from './request';
export { storeCaptureResult } from './result';
export { retryCaptures } from './retry';
export { runNextInSession, type BorrowedSession, type CaptureServices } from './run';
export { makeThumbnail } from './screenshots';
export { batches, captureQueue, captures, slowedHosts } from './tables';
export { captureDetails, summariseCapture, summariseCaptures } from './views';

export const captureWorkers = (services: Services) => [
  captureDispatcher(services),
  periodic(
    { name: 'sweep-paces', title: { zh: '清理访问限速记录', en: 'Forget the paces of hosts' } },
    300,
    () => forgetOldPaces(services.db),
  ),
];
