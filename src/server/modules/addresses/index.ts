import { addressData } from './addresses';
import { addressHandlers } from './handlers';

export { findAddress } from './addresses';

export const addressesModule = {
  handlers: addressHandlers,
  personalData: [addressData],
};
