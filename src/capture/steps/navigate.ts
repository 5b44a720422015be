import { isAlive, mainExchange, type Step } from '../run';
import { waitFor } from '../time';
import { CaptureFault } from '../warnings';

export const navigate: Step = {
  name: 'navigate',
  title: { zh: '打开网页', en: 'Open the page' },
  stage: 'loading',
  until: 0.5,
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
    return { url: main.url, status: main.answer?.status };
  },
};
