import { showsPage, type Step } from '../run';
import { waitForQuiet } from './wait-for-quiet';

const MAX_MS = 30_000;

export const settle: Step = {
  name: 'settle',
  title: { zh: '等待页面加载', en: 'Wait for the page' },
  stage: 'loading',
  until: 0.6,
  when: showsPage,
  async perform(run, { signal, deadline }) {
    const state = await waitForQuiet(run, {
      signal,
      deadline: Math.min(deadline, performance.now() + MAX_MS),
    });
    if (state === 'loading') run.warnings.add('neverSettled');
    return { state, timersNotAwaited: run.atRest?.notAwaited };
  },
};
