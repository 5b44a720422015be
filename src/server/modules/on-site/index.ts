import { eq } from 'drizzle-orm';
import type { PersonalData } from '../accounts';
import { recordings } from './tables';

export { onSiteHandlers, sweepRecordings } from './recordings';

export const onSiteData: PersonalData = {
  collect: () => Promise.resolve({}),
  async erase(tx, holderId) {
    await tx.delete(recordings).where(eq(recordings.accountId, holderId));
  },
};
