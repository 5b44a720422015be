export { monitors } from './resource';
