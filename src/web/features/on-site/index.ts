export { PendingTakes } from './PendingTakes';
