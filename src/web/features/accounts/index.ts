export { CONFIRMATION, confirmationIf } from './confirmation';
export {
  MEMBER_STATUS,
  MEMBER_TEXTS,
  MEMBER_NAME,
  NEW_LOGIN_NAME,
  PasswordShownOnce,
  statusActions,
} from './members';
export { Setting } from './Setting';
