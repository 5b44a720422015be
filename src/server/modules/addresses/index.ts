export { addressData } from './addresses';
export { addressHandlers } from './handlers';
