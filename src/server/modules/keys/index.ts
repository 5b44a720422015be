import { keyHandlers } from './handlers';

export { requireOwnCommand } from './command-login';
export { openNewLog } from './replace';

export const keysModule = {
  handlers: keyHandlers,
  personalData: [],
};
