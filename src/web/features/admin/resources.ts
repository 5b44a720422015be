import { accountsAdmin } from './accounts';
import { damage } from './damage';
import { dictionary } from './dictionary/resource';
import { evidenceOpening } from './evidence-opening';
import { overview } from './overview';
import { platforms } from './platforms';
import { auditTrail, failedJobs } from './records';

export const resources = [
  overview,
  accountsAdmin,
  evidenceOpening,
  dictionary,
  platforms,
  failedJobs,
  damage,
  auditTrail,
];
