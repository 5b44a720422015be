import type { Handlers, SharedHandler } from '../../http/call';
import { clearLoginCookies } from '../../http/login-cookies';
import type { Uses } from '../../services';
import { createHolder, describeCaller, replacePassword, requireAccount } from './accounts';
import { issueCredential, revokeCredential } from './credentials';
import { generatePassword } from './passwords';
import { signIn } from './sign-in';

export function accountHandlers(services: Uses<'db' | 'config'>) {
  const getAccount: SharedHandler<'getAccount'> = ({ caller }) => describeCaller(services.db, caller);
  return {
    getAccount,
    getAccountAlias: getAccount,
    signIn: (call) => signIn(services, call),

    async signOut({ caller, commit, reply }) {
      await commit((tx) => revokeCredential(tx, caller.credentialId));
      clearLoginCookies(reply);
      return null;
    },

    async createAccount({ body, platformId, commit }) {
      const { password, passwordHash } = await generatePassword();
      const { loginName } = await commit((tx) => createHolder(tx, platformId, body, passwordHash));
      return { loginName, password };
    },

    async resetAccountPassword({ body, platformId, commit }) {
      const account = await requireAccount(services.db, platformId, body.loginName);
      const { password, passwordHash } = await generatePassword();
      await commit((tx) => replacePassword(tx, account, passwordHash).then(() => account));
      return { loginName: account.loginName, password };
    },

    async createAccountKey({ body, platformId, commit }) {
      const { id, loginName } = await requireAccount(services.db, platformId, body.loginName);
      const { token } = await commit((tx) =>
        issueCredential(tx, { kind: 'apiKey', accountId: id, platformId }),
      );
      return { loginName, key: token };
    },
  } satisfies Partial<Handlers>;
}
