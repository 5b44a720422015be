export { addressData, findAddress } from './addresses';
export { addressHandlers } from './handlers';
