export { Bell } from './Bell';
export { messages } from './resource';
