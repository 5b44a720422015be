import { periodic } from '../../jobs/job';
import type { Uses } from '../../services';
import { eraseClosedAccounts } from './personal-data';

export { privacyHandlers } from './handlers';

export const privacyWorkers = ({ db }: Uses<'db'>) => [
  periodic(
    { name: 'erase-accounts', title: { zh: '清除已注销账户', en: 'Erase closed accounts' } },
    3600,
    (signal) => eraseClosedAccounts(db, signal),
  ),
];
