export { createDigester } from './digester';
export { DigestPicker } from './DigestPicker';
