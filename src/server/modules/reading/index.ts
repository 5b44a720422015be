// What is derived from sealed files so that they can be read and found. None of it is evidence.
import { inArray } from 'drizzle-orm';
import { idsOf } from '../../db/database';
import type { JobHandlers } from '../../jobs/registry';
import type { Services } from '../../services';
import type { PersonalData } from '../accounts';
import { copyHandlers } from './copies/handlers';
import { readEvidenceJob } from './read-evidence';
import { indexNotesJob } from './search/index-notes';
import { passages, readingCopies } from './tables';

export { describeCopy, findCopy, recordOfCopy } from './copies/handlers';
export { hasCopy } from './copies/make';
export { withHits } from './search/hits';
export { prepareSearch, searchMany } from './search/search';

export { readingCopies, type CopyRow } from './tables';

const readingData: PersonalData = {
  // An erased account's records are purged in steps, and their text with them.
  keeps: [passages],
  async purge(tx, records) {
    await tx.delete(passages).where(inArray(passages.attestationId, idsOf(records)));
    await tx.delete(readingCopies).where(inArray(readingCopies.attestationId, idsOf(records)));
  },
};

export const readingModule = {
  handlers: copyHandlers,
  jobs: (services: Services): JobHandlers => ({
    'index-notes': indexNotesJob(services),
    'read-evidence': readEvidenceJob(services),
  }),
  personalData: [readingData],
};
