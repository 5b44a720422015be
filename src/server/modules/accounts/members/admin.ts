import { and, eq, ne } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { AccountChanges, Confirmation, Member } from '#generated/types';
import type { Db, Tx } from '../../../db/database';
import type { Caller, Handlers, SignedInCall, Work } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import {
  changeAccount,
  createNamedAccount,
  lockAccount,
  onPlatform,
  rename,
  requireAccount,
} from '../accounts';
import { commitConfirmed } from '../confirm';
import { endLoginsAndKeys, isCommandLine, replacePassword, type ResetHook } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { isFirstOperator } from '../operator';
import { recordAccess } from '../operator-access';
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

/** The role decided whether a confirmation was needed, so it must still be the same. */
async function lockInRole(tx: Tx, { id, role }: Pick<Member, 'id' | 'role'>) {
  const account = await lockAccount(tx, id);
  if (account.role !== role) throw new ApiError(ACCOUNT_ERRORS.roleChanged);
  return account;
}

const seenBy = ({ user }: Caller, member: Member): Member => ({
  ...member,
  isCurrent: member.id === user.id,
});

export function accountAdminHandlers(services: Uses<'db' | 'config'> & ResetHook) {
  const { db } = services;

  const changing = (
    { caller, platformId, path, commit }: SignedInCall & { path: { id: string } },
    change: (tx: Tx, account: AccountRow) => Promise<AccountRow>,
  ) =>
    commit(async (tx) => {
      const changed = await change(tx, await lockMember(tx, onPlatform(platformId), path.id));
      return seenBy(caller, await describeMember(tx, changed));
    });

  /** Handing out an operator's powers takes a confirmation. The command line needs none, because it can read the data folder. */
  const commitGranting = async <Result>(
    call: SignedInCall & { body: Confirmation },
    grantsOperator: boolean,
    work: Work<Result>,
  ) =>
    grantsOperator && !(await isCommandLine(db, call.caller))
      ? commitConfirmed(services, call, (tx, _own, audit) => work(tx, audit))
      : call.commit(work);

  return {
    async listAccounts({ caller, platformId, query }) {
      const { list, total } = await listMembers(services, onPlatform(platformId), query);
      return { list: list.map((member) => seenBy(caller, member)), total };
    },
    getManagedAccount: async ({ caller, platformId, path }) =>
      seenBy(caller, await getMember(db, onPlatform(platformId), path.id)),

    async updateAccount(call) {
      const { caller, body } = call;
      const member = await getMember(db, onPlatform(call.platformId), call.path.id);
      const newRole = body.role === member.role ? undefined : body.role;
      return commitGranting(call, newRole === 'operator', async (tx, audit) => {
        if (newRole) audit.subjects.push(newRole);
        const changed = await update(tx, caller, await lockInRole(tx, member), body);
        return seenBy(caller, await describeMember(tx, changed));
      });
    },
    disableAccount: (call) =>
      changing(call, (tx, account) => {
        refuseProtected(call.caller, account);
        return moveAccount(tx, account, 'disable');
      }),
    enableAccount: (call) =>
      changing(call, (tx, account) => moveAccount(tx, account, account.eraseAt ? 'reopen' : 'enable')),

    async createAccount(call) {
      const { role = 'holder', loginName, displayName } = call.body;
      const { password, passwordHash } = await generatePassword();
      const created = await commitGranting(call, role === 'operator', async (tx) => {
        const account = await createNamedAccount(tx, {
          platformId: call.platformId,
          role,
          loginName,
          displayName,
          passwordHash,
        });
        await recordAccess(services, tx, account, 'firstPassword');
        return account;
      });
      return { loginName: created.loginName, password };
    },

    async resetAccountPassword(call) {
      const { caller } = call;
      const found = await requireAccount(db, call.platformId, call.body.loginName);
      // It would remove the second factor unasked, and end the login that is to show the new password.
      if (found.id === caller.user.id && !(await isCommandLine(db, caller)))
        throw new ApiError(ACCOUNT_ERRORS.ownReset);
      const { password, passwordHash } = await generatePassword();
      await commitGranting(call, found.role === 'operator', async (tx) => {
        const account = await lockInRole(tx, found);
        if (account.id !== caller.user.id) await recordAccess(services, tx, account, 'reset');
        await replacePassword(services, tx, account, { passwordHash, ...NO_SECOND_FACTOR });
        return account;
      });
      return { loginName: found.loginName, password };
    },

    /** From a browser, this would let staff read evidence in its holder's name. */
    async createAccountKey({ caller, body, platformId, commit }) {
      if (!(await isCommandLine(db, caller))) throw new ApiError(ACCOUNT_ERRORS.commandOnly);
      const account = await requireAccount(db, platformId, body.loginName);
      const { id } = account;
      return commit(async (tx, audit) => {
        audit.subjects.push(id);
        const access = id === caller.user.id ? undefined : await recordAccess(services, tx, account, 'key');
        return issueKey(
          tx,
          platformId,
          id,
          { name: 'yinzheng account key', scopes: [...enums.Scope] },
          access,
        );
      });
    },
  } satisfies Partial<Handlers>;
}
