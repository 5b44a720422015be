import { and, eq } from 'drizzle-orm';
import type { BindingProvider, ProviderAnswer, ThirdParty } from '#generated/types';
import type { Db, Tx } from '../../../db/database';
import type { Caller, SignedInCall } from '../../../http/call';
import { ApiError, orNotFound } from '../../../http/errors';
import { getPlatform, isSetUp } from '../../platforms';
import { lockAccount } from '../accounts';
import { lockOwnAccount } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { passOnAccess } from '../operator-access';
import { issuerOf, redeemAnswer, type ProviderServices } from './providers';
import type { OutsideIdentity } from './tickets';
import { keepUnion, ofIssuer, subjectOfUnion } from './unions';
import { bindings } from '../tables';

const bindingsOf = (platformId: string, accountId: string) =>
  and(eq(bindings.platformId, platformId), eq(bindings.accountId, accountId));

async function lockAccountOf(tx: Tx, platformId: string, identity: OutsideIdentity) {
  const isThem = and(ofIssuer(bindings, platformId, identity), eq(bindings.subject, identity.subject));
  const [binding] = await tx.select().from(bindings).where(isThem);
  const account = binding && (await lockAccount(tx, binding.accountId));
  // A reset may have removed it while this waited for the lock. A former operator is a stranger on other platforms.
  const isStillBound =
    account &&
    (account.platformId === platformId || account.role === 'operator') &&
    (await tx.$count(bindings, isThem)) > 0;
  return isStillBound ? account : undefined;
}

/** The subject comes before the unionid, so that a binding always opens the account that it opened before. */
export async function lockBoundAccount(tx: Tx, platformId: string, identity: OutsideIdentity) {
  const account = await lockAccountOf(tx, platformId, identity);
  if (account) {
    await keepUnion(tx, platformId, identity);
    return account;
  }
  const subject = await subjectOfUnion(tx, platformId, identity);
  return subject ? lockAccountOf(tx, platformId, { ...identity, subject }) : undefined;
}

/** Those that are a way in now. One from an earlier issuer or a provider that is off is not. */
export async function workingBindings(db: Db, platformId: string, accountId: string) {
  const platform = await getPlatform(db, platformId);
  const rows = await db
    .select()
    .from(bindings)
    .where(bindingsOf(platformId, accountId))
    .orderBy(bindings.createdAt);
  return rows.filter(
    ({ provider, issuer }) => isSetUp(platform, provider) && issuer === issuerOf(platform, provider),
  );
}

const removeBinding = (tx: Tx, platformId: string, accountId: string, provider: BindingProvider) =>
  tx
    .delete(bindings)
    .where(and(bindingsOf(platformId, accountId), eq(bindings.provider, provider)))
    .returning();

export async function putBinding(tx: Tx, platformId: string, accountId: string, identity: OutsideIdentity) {
  const { provider, issuer, subject, name } = identity;
  await removeBinding(tx, platformId, accountId, provider);
  const [bound] = await tx
    .insert(bindings)
    .values({ platformId, accountId, provider, issuer, subject, name })
    .onConflictDoNothing()
    .returning();
  if (!bound || !(await keepUnion(tx, platformId, identity)))
    throw new ApiError(ACCOUNT_ERRORS.boundElsewhere);
}

export async function bind(
  services: ProviderServices,
  call: SignedInCall & { body: ProviderAnswer },
  mayReplace: boolean,
) {
  const { caller, platformId } = call;
  const identity = await redeemAnswer(services, call, caller.user.id);
  return call.commit(async (tx, audit) => {
    const { id } = await lockOwnAccount(tx, caller);
    const hasOne = (await workingBindings(tx, platformId, id)).some(
      ({ provider }) => provider === identity.provider,
    );
    if (hasOne && !mayReplace) throw new ApiError(ACCOUNT_ERRORS.alreadyBound);
    await putBinding(tx, platformId, id, identity);
    await passOnAccess(tx, caller.actor.operatorAccess, id);
    audit.subjects.push(identity.provider);
    return null;
  });
}

export async function unbind(tx: Tx, caller: Caller, provider: ThirdParty) {
  const { id, passwordHash, phone } = await lockOwnAccount(tx, caller);
  orNotFound(await removeBinding(tx, caller.platformId, id, provider));
  const hasAnotherWay = passwordHash ?? phone ?? (await workingBindings(tx, caller.platformId, id))[0];
  if (!hasAnotherWay) throw new ApiError(ACCOUNT_ERRORS.lastWayIn);
  return null;
}
