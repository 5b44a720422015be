export { CONFIRMATION, confirmationIf } from './confirmation';
export { documents } from './documents';
export { invitations } from './invitations';
export {
  MEMBER_STATUS,
  MEMBER_TEXTS,
  memberLink,
  NEW_LOGIN_NAME,
  PasswordShownOnce,
  statusActions,
} from './members';
export { Setting } from './Setting';
export { logins, settings } from './settings';
export { subAccounts } from './sub-accounts';
