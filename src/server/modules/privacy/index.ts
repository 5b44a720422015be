import type { JobHandlers } from '../../jobs/registry';
import type { Uses } from '../../services';
import { eraseClosedAccounts, purgeDeleted } from './personal-data';

export { privacyHandlers } from './handlers';

export const privacyJobs = ({ db }: Uses<'db'>): JobHandlers => ({
  'erase-accounts': { run: (_, { signal }) => eraseClosedAccounts(db, signal) },
  'purge-evidence': { run: (_, { signal }) => purgeDeleted(db, signal) },
});
