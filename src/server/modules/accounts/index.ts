export { callerByToken, forgetEndedLogins } from './credentials';
export { accountHandlers } from './handlers';
export { ensureOperator, issueFirstPassword, openCommandLogin } from './operator';
export { ownedBy, ownerOf, type Owner } from './ownership';
export { callerByLink, signLink } from './signed-links';
export { ownerColumns } from './tables';
