import { eq } from 'drizzle-orm';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import type { PersonalData } from '../accounts';
import { sweepRecordings } from './recordings';
import { recordings } from './tables';

export { onSiteHandlers } from './recordings';

export const onSiteJobs = (services: Services): JobHandlers => ({
  'sweep-recordings': { run: () => sweepRecordings(services) },
});

export const onSiteData: PersonalData = {
  collect: () => Promise.resolve({}),
  async erase(tx, holderId) {
    await tx.delete(recordings).where(eq(recordings.accountId, holderId));
  },
};
