export { ProofDetails } from './ProofDetails';
