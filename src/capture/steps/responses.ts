import { isEventStream, isIncidental } from '../network/exchange';
import { isAlive, showsPage, within, type Step } from '../run';
import { waitFor } from '../time';

const GRACE_MS = 2_000;

/** Ends the network record, once the requests that were under way have had a moment to finish. */
export const responses: Step = {
  name: 'responses',
  title: { zh: '收集网络响应', en: 'Collect the responses' },
  stage: 'recording',
  until: 1,
  async perform(run, clock) {
    const { recorder } = run;
    recorder.stopTakingRequests();
    const underWay = recorder.exchanges.filter(
      (exchange) =>
        !isEventStream(exchange) && !isIncidental(exchange) && exchange.type !== 'Media' && !exchange.isPoll,
    );
    const haveEnded = () => !isAlive(run) || underWay.every(({ state }) => state !== 'open');
    if (showsPage(run)) await waitFor(haveEnded, within(clock, GRACE_MS).deadline, clock.signal);

    recorder.stop();
    await recorder.bodies.flush();
    return { requests: recorder.exchanges.length };
  },
};
