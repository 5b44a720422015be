import { observeEnvironment } from '../browser/environment';
import { isAlive, mainExchange, showsPage, withMaxWait, type Step } from '../run/run';
import { waitForQuiet } from '../run/wait-for-quiet';
import { waitFor } from '../shared/time';
import { CaptureFault } from '../shared/warnings';

const MAX_LOAD_MS = 30_000;

/** Records the browser's and the machine's state. The report later adds what the visit shows: DNS answers, addresses, certificates and redirects. */
export const checkCleanliness: Step = {
  name: 'cleanliness',
  title: { zh: '清洁性检查', en: 'Cleanliness check' },
  stage: 'preparing',
  endsBy: 0.2,
  async perform(run) {
    run.environment = await observeEnvironment(run.tab, run.settings);
  },
};

export const openUrl: Step = {
  name: 'navigate',
  title: { zh: '打开网页', en: 'Open the page' },
  stage: 'loading',
  endsBy: 0.5,
  async perform(run, { signal, deadline }) {
    const { log, tab, url } = run;
    const seconds = Math.round((deadline - performance.now()) / 1000);
    let refusal: string | undefined;
    tab.session.send('Page.navigate', { url: url.href }).then(
      ({ errorText, isDownload }) => (refusal = isDownload ? undefined : errorText),
      () => undefined,
    );

    const hasEnded = () => log.commits > 0 || log.downloads.length > 0 || !!refusal || !isAlive(run);
    if (!(await waitFor(hasEnded, deadline, signal))) throw new CaptureFault('noAnswer', { seconds });
    // The review step explains a failed request, from the guard's record. This covers one never made.
    if (refusal && run.recorder.exchanges.length === 0) {
      throw new CaptureFault('loadFailed', { url: url.href, reason: refusal });
    }
    const main = mainExchange(run);
    if (!main) return { url: url.href, error: refusal };
    return { url: main.url, status: main.response?.status };
  },
};

export const waitForPage: Step = {
  name: 'settle',
  title: { zh: '等待页面加载', en: 'Wait for the page' },
  stage: 'loading',
  endsBy: 0.6,
  when: showsPage,
  async perform(run, clock) {
    const state = await waitForQuiet(run, withMaxWait(clock, MAX_LOAD_MS), clock.deadline);
    if (state === 'loading') run.warnings.add('neverSettled');
    return { state, timersNotAwaited: run.settled?.notAwaited };
  },
};
