// Evidence that the extension records in the holder's own browser. handlers.ts receives it, and complete.ts does the rest.
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import { completionJob } from './complete';
import { holderBrowserHandlers } from './handlers';
import { holderCaptures } from './tables';

export const holderBrowserModule = {
  handlers: holderBrowserHandlers,
  jobs: (services: Services): JobHandlers => ({ 'complete-holder-capture': completionJob(services) }),
  personalData: [{ deletes: [holderCaptures] }],
};
