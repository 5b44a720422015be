export { auditData } from './audit';
export { checkDatabase } from './checkup/database';
export { examine, ok, warning } from './checkup/finding';
export { checkMachine, checkStore } from './checkup/machine';
export { operationsHandlers } from './handlers';
export { countDamage } from './integrity/damage';
export { scrubJobs } from './integrity/scrub';
