export { CodeItem, phoneAndCode } from './code-fields';
export { leaveFor } from './departure';
export { default as LoginPage } from './LoginPage';
