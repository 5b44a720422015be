export { ProofDetails, useWhoVouches } from './ProofDetails';
