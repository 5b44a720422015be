import { periodic } from '../../jobs/job';
import type { Uses } from '../../services';
import { eraseClosedAccounts, purgeDeleted } from './personal-data';

export { privacyHandlers } from './handlers';

export const privacyWorkers = ({ db }: Uses<'db'>) => [
  periodic(
    { name: 'erase-accounts', title: { zh: '清除已注销账户', en: 'Erase closed accounts' } },
    3600,
    (signal) => eraseClosedAccounts(db, signal),
  ),
  periodic(
    { name: 'purge-evidence', title: { zh: '清除已删除的证据', en: 'Purge deleted evidence' } },
    300,
    (signal) => purgeDeleted(db, signal),
  ),
];
