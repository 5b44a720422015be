import { and, eq, ne } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { AccountChanges } from '#generated/types';
import type { Db, Tx } from '../../../db/database';
import type { AuditNote, Caller, Handlers, SignedInCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { changeAccount, createNamedAccount, onPlatform, rename, requireAccount } from '../accounts';
import { credentialOf, endLoginsAndKeys, replacePassword } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { isFirstOperator } from '../operator';
import { generatePassword } from '../passwords';
import { issueKey } from '../profile/api-keys';
import { accounts, type AccountRow } from '../tables';
import { NO_SECOND_FACTOR } from '../totp';
import { describeMember, getMember, listMembers, lockMember, moveAccount } from './members';

export const countAccounts = (db: Db, platformId: string) =>
  db.$count(accounts, and(onPlatform(platformId), ne(accounts.status, 'closed')));

/** So that the installation always has an operator who can get in. */
function refuseProtected(caller: Caller, account: AccountRow) {
  if (account.id === caller.user.id || isFirstOperator(account))
    throw new ApiError(ACCOUNT_ERRORS.protectedOperator);
}

async function update(
  tx: Tx,
  caller: Caller,
  account: AccountRow,
  { displayName, role = account.role }: AccountChanges,
) {
  if (account.status === 'closed') throw new ApiError(ACCOUNT_ERRORS.isClosed);
  if (role !== account.role) {
    refuseProtected(caller, account);
    const hasFamily = account.parentId ?? (await tx.$count(accounts, eq(accounts.parentId, account.id)));
    if (hasFamily || role === 'subAccount') throw new ApiError(ACCOUNT_ERRORS.fixedRole);
    await changeAccount(tx, account.id, { role });
    await endLoginsAndKeys(tx, account.id);
  }
  return rename(tx, account, displayName ?? account.displayName);
}

export function accountAdminHandlers(services: Uses<'db' | 'config'>) {
  const { db } = services;

  const changing = (
    { platformId, path, commit }: SignedInCall & { path: { id: string } },
    change: (tx: Tx, account: AccountRow, audit: AuditNote) => Promise<AccountRow>,
  ) =>
    commit(async (tx, audit) =>
      describeMember(tx, await change(tx, await lockMember(tx, onPlatform(platformId), path.id), audit)),
    );

  return {
    listAccounts: ({ platformId, query }) => listMembers(services, onPlatform(platformId), query),
    getManagedAccount: ({ platformId, path }) => getMember(db, onPlatform(platformId), path.id),

    updateAccount: (call) =>
      changing(call, (tx, account, audit) => {
        const { role = account.role } = call.body;
        if (role !== account.role) audit.subjects.push(role);
        return update(tx, call.caller, account, call.body);
      }),
    disableAccount: (call) =>
      changing(call, (tx, account) => {
        refuseProtected(call.caller, account);
        return moveAccount(tx, account, 'disable');
      }),
    enableAccount: (call) =>
      changing(call, (tx, account) => moveAccount(tx, account, account.eraseAt ? 'reopen' : 'enable')),

    async createAccount({ body: { role = 'holder', ...names }, platformId, commit }) {
      const { password, passwordHash } = await generatePassword();
      const { loginName } = await commit((tx) =>
        createNamedAccount(tx, { platformId, role, ...names, passwordHash }),
      );
      return { loginName, password };
    },

    async resetAccountPassword({ body, platformId, commit }) {
      const account = await requireAccount(db, platformId, body.loginName);
      const { password, passwordHash } = await generatePassword();
      await commit(async (tx) => {
        await replacePassword(tx, account, { passwordHash, ...NO_SECOND_FACTOR });
        return account;
      });
      return { loginName: account.loginName, password };
    },

    /** From a browser, this would let staff read evidence in its holder's name. */
    async createAccountKey({ caller, body, platformId, commit }) {
      if ((await credentialOf(db, caller)).kind !== 'command') throw new ApiError(ACCOUNT_ERRORS.commandOnly);
      const { id } = await requireAccount(db, platformId, body.loginName);
      return commit((tx, audit) => {
        audit.subjects.push(id);
        return issueKey(tx, platformId, id, { name: 'yinzheng account key', scopes: [...enums.Scope] });
      });
    },
  } satisfies Partial<Handlers>;
}
