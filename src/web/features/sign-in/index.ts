export { CodeItem, phoneAndCode } from './code-fields';
export { leaveFor } from './departure';
