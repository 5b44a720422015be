export { independence } from './resource';
