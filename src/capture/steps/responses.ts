import { isBackgroundRequest, isEventStream } from '../network/exchange';
import { isAlive, showsPage, withMaxWait, type PageRun, type Step } from '../run/run';
import { waitFor } from '../shared/time';

const GRACE_MS = 2_000;

/** Stops recording requests, once the requests that were under way have had a moment to finish. */
export const collectResponses: Step<PageRun> = {
  name: 'responses',
  title: { zh: '收集网络响应', en: 'Collect the responses' },
  stage: 'recording',
  endsBy: 1,
  async perform(run, clock) {
    const { recorder } = run;
    recorder.stopTakingRequests();
    const underWay = recorder.exchanges.filter(
      (exchange) =>
        !isEventStream(exchange) &&
        !isBackgroundRequest(exchange) &&
        exchange.type !== 'Media' &&
        !exchange.isPoll,
    );
    const haveEnded = () => !isAlive(run) || underWay.every(({ state }) => state !== 'open');
    if (showsPage(run)) await waitFor(haveEnded, withMaxWait(clock, GRACE_MS).deadline, clock.signal);

    recorder.stop();
    await recorder.bodies.flush();
    return { requests: recorder.exchanges.length };
  },
};
