export { CONFIRMATION, confirmationIf } from './confirmation';
export {
  MEMBER_STATUS,
  MEMBER_TEXTS,
  memberLink,
  NEW_LOGIN_NAME,
  PasswordShownOnce,
  statusActions,
} from './members';
export { Setting } from './Setting';
