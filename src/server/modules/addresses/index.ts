import { addressData, addressHandlers } from './addresses';

export { findAddress } from './addresses';

export const addressesModule = {
  handlers: addressHandlers,
  personalData: [addressData],
};
