import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError, HTTP_ERRORS, orNotFound } from '../../../http/errors';
import { wholeList } from '../../../http/paging';
import type { Uses } from '../../../services';
import { findPlatform } from '../../platforms';
import { describeCaller, familyOf, nameOfAccount } from '../accounts';
import { callerByCredential, credentialOf, lockOwnAccount, revokeCredential } from '../credentials';
import { commitSignIn } from '../sign-in/complete';
import { accounts, credentials } from '../tables';

const targetsOf = (db: Db, { actor }: Caller) =>
  db
    .select()
    .from(accounts)
    .where(and(familyOf(actor.id), eq(accounts.status, 'active')))
    .orderBy(accounts.createdAt);

export const switchHandlers = (services: Uses<'db' | 'config'>) =>
  ({
    listSwitchTargets: async ({ caller }) =>
      wholeList(
        (await targetsOf(services.db, caller)).map((account) => ({
          id: account.id,
          displayName: nameOfAccount(account),
          role: account.role,
          isCurrent: account.id === caller.user.id,
        })),
      ),

    switchAccount: ({ caller, path: { userId }, commit }) =>
      commit(async (tx) => {
        orNotFound((await targetsOf(tx, caller)).filter(({ id }) => id === userId));
        const actingAsId = userId === caller.actor.id ? null : userId;
        await tx.update(credentials).set({ actingAsId }).where(eq(credentials.id, caller.credentialId));
        const switched = await callerByCredential(tx, caller.credentialId);
        if (!switched) throw new ApiError(HTTP_ERRORS.notSignedIn);
        return describeCaller(tx, switched);
      }),

    /** A new token, so that a tab left open on the old platform cannot write to the new one. */
    enterPlatform: (call) =>
      commitSignIn(services, call, async (tx, logins) => {
        const { id: platformId } = await findPlatform(tx, call.path.id);
        const account = await lockOwnAccount(tx, call.caller);
        const { id, kind, way, provenAt, expiresAt, operatorAccess } = await credentialOf(tx, call.caller);
        if (kind === 'login') await revokeCredential(tx, id);
        return logins.open(account, way ?? 'password', { platformId, provenAt, expiresAt, operatorAccess });
      }),
  }) satisfies Partial<Handlers>;
