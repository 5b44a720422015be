export { accountsAdmin } from './accounts';
export { damage } from './damage';
export { dictionary } from './dictionary/resource';
export { evidenceOpening } from './evidence-opening';
export { overview, WaitingWork } from './overview';
export { platforms } from './platforms';
export { auditTrail, failedJobs } from './records';
