import { auditData } from './audit';
import { operationsHandlers } from './handlers';
import { scrubJobs } from './integrity/scrub';

export { checkDatabase } from './checkup/database';
export { examine, ok, warning } from './checkup/finding';
export { checkMachine, checkStore } from './checkup/machine';
export { countDamage } from './integrity/damage';

export const operationsModule = {
  handlers: operationsHandlers,
  jobs: scrubJobs,
  personalData: [auditData],
};
