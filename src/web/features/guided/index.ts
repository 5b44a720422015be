export { GUIDED_RECORDING } from './action';
