export { captures } from './captures';
export { evidence } from './evidence';
export { rightsConfirmations } from './rights-confirmations';
