import { observeEnvironment } from '../environment';
import type { Step } from '../run';

/** The report adds what only the visit can show: DNS answers, addresses, certificates and redirects. */
export const cleanliness: Step = {
  name: 'cleanliness',
  title: { zh: '清洁性检查', en: 'Cleanliness check' },
  stage: 'preparing',
  until: 0.2,
  async perform(run) {
    run.environment = await observeEnvironment(run.tab, run.settings);
  },
};
