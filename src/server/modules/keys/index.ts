export { requireOwnCommand } from './command-login';
export { keyHandlers } from './handlers';
export { openNewLog } from './replace';
