export { auditData } from './audit';
export { operationsHandlers } from './handlers';
