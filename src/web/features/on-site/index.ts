export { ON_SITE_PAGES } from './paths';
export { UnsealedRecordings } from './UnsealedRecordings';
