import { reviewNetwork } from '../review/network';
import { reviewPage } from '../review/page';
import type { Step } from '../run';

/** Looks for everything that would make "complete" untrue. */
export const review: Step = {
  name: 'review',
  title: { zh: '检查完整性', en: 'Check for gaps' },
  stage: 'archiving',
  until: 'ownLimit',
  perform(run) {
    // The step that ends the record may have run out of time.
    run.recorder.stop();
    reviewNetwork(run);
    reviewPage(run);
  },
};
