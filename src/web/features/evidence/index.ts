export { batches } from './batches/resource';
export { captures, shopCaptures, videoCaptures } from './captures';
export { evidence } from './evidence';
export { feedback } from './feedback/resource';
export { rightsConfirmations } from './rights-confirmations';
