import type { ResetHook } from './credentials';
import { accountAdminHandlers } from './members/admin';
import { subAccountHandlers } from './members/sub-accounts';
import { switchHandlers } from './members/switching';
import { accountData } from './personal-data';
import { apiKeyHandlers } from './profile/api-keys';
import { profileHandlers } from './profile/handlers';
import { loginHandlers } from './profile/logins';
import { secondFactorHandlers } from './profile/second-factor';
import { signInHandlers } from './sign-in/handlers';
import type { ProviderServices } from './sign-in/providers';

export {
  accountsById,
  familyIds,
  lockAccount,
  nameOfAccount,
  namesOfAccounts,
  setVerifiedName,
  tidyName,
  accountById,
} from './accounts';
export { checkCode, sendCode, sendSmsCode, checkSmsCode } from './codes';
export type { ResetHook } from './credentials';
export { commitConfirmed } from './confirm';
export {
  callerByToken,
  credentialOf,
  forgetExpired,
  lockOwnAccount,
  callerFor,
  callerByCredential,
} from './credentials';
export { ACCOUNT_ERRORS } from './errors';
export { countAccounts } from './members/admin';
export { matchingAccounts, moveAccount } from './members/members';
export { ensureOperator, issueFirstPassword, openCommandLogin } from './operator';
export {
  caseIdsOf,
  isHiddenFrom,
  isMainAccount,
  mayWrite,
  ofActiveAccounts,
  ofThoseWhoSee,
  ownedBy,
  ownerOf,
  personalTo,
  recipientFor,
  requireWriteAccess,
  viewerOf,
  writeAccessOf,
  type Filed,
  type Owner,
  type Viewer,
} from './ownership';
export type { PersonalData, PurgedRecord } from './personal-data-part';
export { forEachDueAccount } from './personal-data';
export { callerByLink, shortLink } from './signed-links';
export { accounts, caseIdsColumn, caseMembers, ownerColumns, type AccountRow } from './tables';

export const accountsModule = {
  handlers: (services: ProviderServices & ResetHook) => ({
    ...signInHandlers(services),
    ...profileHandlers(services),
    ...loginHandlers(services),
    ...secondFactorHandlers(services),
    ...apiKeyHandlers(services),
    ...subAccountHandlers(services),
    ...switchHandlers(services),
    ...accountAdminHandlers(services),
  }),
  personalData: [accountData],
};
