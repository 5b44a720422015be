import type { AuthProvider } from '@refinedev/core';
import type { Account, SignIn } from '#generated/types';
import { call } from '../api/client';
import { RequestError } from '../api/request-error';
import { beginLogin, endLogin, mayBeSignedIn, notaryId, queryClient, setNotaryId } from '../api/session';
import { messageOf } from '../api/show-error';
import { LOGIN_PATH } from '../constants';
import { loadPlatform } from './platform';

/** Asked of the server once for each login. */
export const currentAccount = (): Promise<Account> =>
  queryClient.fetchQuery({
    queryKey: ['account'],
    staleTime: Infinity,
    async queryFn() {
      const account = await call('getAccount', {}, { background: true });
      // A login fixes its platform, whichever one this tab arrived by.
      if (account.notaryId !== notaryId()) {
        setNotaryId(account.notaryId);
        await loadPlatform();
      }
      return account;
    },
  });

export const authProvider: AuthProvider = {
  async login(input: SignIn) {
    try {
      beginLogin((await call('signIn', input)).token);
      return { success: true };
    } catch (error) {
      return { success: false, error: new Error(messageOf(error)) };
    }
  },

  /** If the server cannot be told, the login lives on there, so it is not pretended away here. */
  async logout() {
    await call('signOut', {});
    endLogin();
    return { success: true, redirectTo: LOGIN_PATH };
  },

  async check() {
    if (!mayBeSignedIn()) return { authenticated: false };
    try {
      await currentAccount();
      return { authenticated: true };
    } catch (error) {
      if (error instanceof RequestError && error.endsLogin) return { authenticated: false };
      throw error;
    }
  },

  getIdentity: currentAccount,

  // The client has already left the page if the login ended.
  onError: () => Promise.resolve({}),
};
