export { UnsealedRecordings } from './UnsealedRecordings';
