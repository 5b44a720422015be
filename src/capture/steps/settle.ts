import { showsPage, within, type Step } from '../run';
import { waitForQuiet } from './wait-for-quiet';

const MAX_MS = 30_000;

export const settle: Step = {
  name: 'settle',
  title: { zh: '等待页面加载', en: 'Wait for the page' },
  stage: 'loading',
  until: 0.6,
  when: showsPage,
  async perform(run, clock) {
    const state = await waitForQuiet(run, within(clock, MAX_MS));
    if (state === 'loading') run.warnings.add('neverSettled');
    return { state, timersNotAwaited: run.atRest?.notAwaited };
  },
};
