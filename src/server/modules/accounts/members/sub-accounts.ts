import { and, eq } from 'drizzle-orm';
import type { Tx } from '../../../db/database';
import type { Caller, Handlers, SignedInCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { findRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { createNamedAccount, familyOf, lockAccount, rename } from '../accounts';
import { commitConfirmed } from '../confirm';
import { replacePassword, type ResetHook } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { endAccesses, passOnAccess } from '../operator-access';
import { generatePassword } from '../passwords';
import { accounts, bindings, type AccountRow } from '../tables';
import { NO_SECOND_FACTOR } from '../totp';
import { describeMember, getMember, listMembers, lockMember, moveAccount } from './members';

const MAX_SUB_ACCOUNTS = 500;

const subAccountsOf = ({ user }: Caller) => eq(accounts.parentId, user.id);

export function subAccountHandlers(services: Uses<'db' | 'config'> & ResetHook) {
  const { db } = services;

  const changing =
    (change: (tx: Tx, member: AccountRow) => Promise<AccountRow>) =>
    ({ caller, path, commit }: SignedInCall & { path: { id: string } }) =>
      commit(async (tx) =>
        describeMember(tx, await change(tx, await lockMember(tx, subAccountsOf(caller), path.id))),
      );

  return {
    listSubAccounts: ({ caller, query }) => listMembers(services, subAccountsOf(caller), query),
    getSubAccount: ({ caller, path }) => getMember(db, subAccountsOf(caller), path.id),
    updateSubAccount: (call) => changing((tx, member) => rename(tx, member, call.body.displayName))(call),
    disableSubAccount: changing((tx, member) => moveAccount(tx, member, 'disable')),
    enableSubAccount: changing((tx, member) => moveAccount(tx, member, 'enable')),

    async createSubAccount(call) {
      const { password, passwordHash } = await generatePassword();
      const { loginName, displayName } = call.body;
      const created = await commitConfirmed(services, call, async (tx, { id: parentId, platformId }) => {
        if ((await tx.$count(accounts, subAccountsOf(call.caller))) >= MAX_SUB_ACCOUNTS) {
          throw new ApiError(ACCOUNT_ERRORS.tooMany, { limit: MAX_SUB_ACCOUNTS });
        }
        const account = await createNamedAccount(tx, {
          platformId,
          parentId,
          role: 'subAccount',
          loginName,
          displayName,
          passwordHash,
        });
        await passOnAccess(tx, call.caller.actor.operatorAccess, account.id);
        return account;
      });
      return { loginName: created.loginName, password };
    },

    /** Someone who has left the firm must not get back in by their own phone or WeChat. */
    async resetSubAccountPassword(call) {
      const { id } = await getMember(db, subAccountsOf(call.caller), call.body.id);
      const { password, passwordHash } = await generatePassword();
      return commitConfirmed(services, call, async (tx) => {
        const member = await lockAccount(tx, id);
        await replacePassword(services, tx, member, { passwordHash, phone: null, ...NO_SECOND_FACTOR });
        await tx.delete(bindings).where(eq(bindings.accountId, id));
        await endAccesses(tx, id);
        await passOnAccess(tx, call.caller.actor.operatorAccess, id);
        return { loginName: member.loginName, password };
      });
    },

    async findMemberByPhone({ caller, body }) {
      const isColleague = and(familyOf(caller.holder.id), eq(accounts.phone, body.phone));
      return describeMember(db, await findRow(db, accounts, isColleague));
    },
  } satisfies Partial<Handlers>;
}
