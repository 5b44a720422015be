export { addresses } from './resource';
