import { useGetIdentity, type AuthProvider } from '@refinedev/core';
import { operations } from '#generated/operations';
import type { Account } from '#generated/types';
import type { OperationId } from '#rules/contract';
import { PAGES } from '#rules/pages';
import { call } from '../api/client';
import { RequestError } from '../api/request-error';
import {
  endLogin,
  expectAccount,
  hasTabToken,
  saveTabToken,
  mayBeSignedIn,
  notaryId,
  queryClient,
  setNotaryId,
} from '../api/session';
import { reloadAt } from '../host';
import { loadPlatform } from './platform';

/** Asked of the server once for each login. */
export const currentAccount = (): Promise<Account> =>
  queryClient.fetchQuery({
    queryKey: ['account'],
    staleTime: Infinity,
    async queryFn() {
      // With a token of its own, a tab stays with its account when another tab signs in to a different one.
      if (!hasTabToken()) saveTabToken((await call('getHeaderToken', {}, { background: true })).token);
      const account = await call('getAccount', {}, { background: true });
      expectAccount(account.id);
      // A login fixes its platform, whichever one this tab arrived by.
      if (account.notaryId !== notaryId()) {
        setNotaryId(account.notaryId);
        await loadPlatform();
      }
      return account;
    },
  });

export const useAccount = () => useGetIdentity<Account>().data;

/** After the account's name or its verification may have changed. */
export async function refreshAccount() {
  await queryClient.invalidateQueries({ queryKey: ['account'] });
  await queryClient.invalidateQueries({ queryKey: ['auth', 'identity'] });
}

export const authProvider: AuthProvider = {
  // The sign-in page is public, so it loads no Refine and signs in by itself.
  login: () => Promise.resolve({ success: false, redirectTo: PAGES.login }),

  /** If the request fails, the login is still valid on the server, so the page stays signed in. */
  async logout() {
    await call('signOut', {});
    endLogin();
    return { success: true, redirectTo: PAGES.login };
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

export const actAs = (userId: string) =>
  call('switchAccount', { userId }).then(() => reloadAt(PAGES.workbench));

/** What the contract says of this account and that operation. The server checks again. */
export function mayCall(account: Account | undefined, id: OperationId): boolean {
  const { roles, inPerson } = operations[id];
  return roles.some((role) => role === account?.role) && !(inPerson && account?.signedInAs);
}
