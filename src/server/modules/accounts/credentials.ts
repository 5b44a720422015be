import { and, eq, gt, inArray, isNull, lt, ne, or, sql } from 'drizzle-orm';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError, HTTP_ERRORS } from '../../http/errors';
import { liftLimits } from '../../http/rate-limit';
import { insertRow } from '../../http/rows';
import type { Uses } from '../../services';
import { fromNow, MINUTE } from '../../time';
import {
  accountById,
  changeAccount,
  familyIds,
  lockAccount,
  nameOfAccount,
  signInLimitKey,
} from './accounts';
import type { AccessHook } from './operator-access';
import type { Owner } from './ownership';
import { hashOf, randomToken } from './secrets';
import { accounts, codes, credentials, tickets, type AccountRow } from './tables';

type NewCredential = Omit<typeof credentials.$inferInsert, 'tokenHash'>;

/** The token is returned once, and only its hash is kept. */
export async function issueCredential(db: Db, credential: NewCredential) {
  const isKey = credential.kind === 'apiKey';
  const token = `${isKey ? 'yzk' : 'yzl'}_${randomToken()}`;
  const values = { ...credential, tokenHash: hashOf(token), ending: isKey ? token.slice(-4) : null };
  const { id } = await insertRow(db, credentials, values);
  return { id, token };
}

export const isUnexpired = () => or(isNull(credentials.expiresAt), gt(credentials.expiresAt, new Date()));

const personOf = (account: AccountRow) => ({ id: account.id, name: nameOfAccount(account) });

type Grant = Pick<typeof credentials.$inferSelect, 'id' | 'platformId' | 'actingAsId' | 'operatorAccess'>;

async function callerOf(
  db: Db,
  { id, platformId, actingAsId, operatorAccess }: Grant,
  actor: AccountRow,
): Promise<Caller | undefined> {
  const user = actingAsId ? await accountById(db, actingAsId) : actor;
  const holder = actor.parentId ? await accountById(db, actor.parentId) : actor;
  if (user.status !== 'active' || holder.status !== 'active') return undefined;
  return {
    platformId,
    role: user.role,
    holder: personOf(holder),
    holderVerified: holder.verifiedName !== null,
    user: personOf(user),
    actor: { ...personOf(actor), ...(operatorAccess && { operatorAccess }) },
    credentialId: id,
  };
}

/** For what is done in an owner's name without a request of theirs. Undefined while the account is disabled or closed. */
export const callerFor = async (db: Db, { platformId, actorId }: Pick<Owner, 'platformId' | 'actorId'>) =>
  callerOf(
    db,
    { id: '', platformId, actingAsId: null, operatorAccess: null },
    await accountById(db, actorId),
  );

/** Lateral and limited, because a plain join would be planned badly whenever the tables' statistics are stale. */
function prepareLookUp(db: Db, key: 'id' | 'tokenHash') {
  const actor = db.select().from(accounts).where(eq(accounts.id, credentials.accountId)).limit(1).as('actor');
  const { expiresAt } = credentials;
  return (
    db
      .select()
      .from(credentials)
      .innerJoinLateral(actor, sql`true`)
      .where(
        and(
          eq(credentials[key], sql.placeholder('value')),
          or(isNull(expiresAt), gt(expiresAt, sql.placeholder('now'))),
        ),
      )
      // Without a name the database keeps nothing, so a connection pooler may stand between.
      .prepare('')
  );
}

type LookUp = ReturnType<typeof prepareLookUp>;

async function findCaller(db: Db, lookUp: LookUp, value: string) {
  const [found] = await lookUp.execute({ value, now: new Date().toISOString() });
  if (!found) return undefined;
  const caller = await callerOf(db, found.credentials, found.actor);
  return caller && { caller, credential: found.credentials };
}

const findById = (db: Db, id: string) => findCaller(db, prepareLookUp(db, 'id'), id);

/** Every request needs it, and building it takes longer than running it. */
const lookUpsByToken = new WeakMap<Db, LookUp>();

export async function callerByToken({ db, logger }: Uses<'db' | 'logger'>, token: string) {
  const lookUp = lookUpsByToken.get(db) ?? prepareLookUp(db, 'tokenHash');
  lookUpsByToken.set(db, lookUp);
  const found = await findCaller(db, lookUp, hashOf(token));
  if (!found) return undefined;
  const { id, kind, scopes, lastUsedAt } = found.credential;
  // To the minute, or every read would be a write. On a full disk, evidence must still be readable.
  if (!lastUsedAt || lastUsedAt < fromNow(-MINUTE)) {
    await db
      .update(credentials)
      .set({ lastUsedAt: new Date() })
      .where(eq(credentials.id, id))
      .catch((err: unknown) => logger.warn({ err }, "A credential's last use was not saved"));
  }
  return { caller: found.caller, scopes: kind === 'apiKey' ? scopes : undefined };
}

export const callerByCredential = async (db: Db, id: string) => (await findById(db, id))?.caller;

/** The caller's credential, which a reset may have ended since the request was authorised. */
export async function credentialOf(db: Db, { credentialId }: Caller) {
  const found = await findById(db, credentialId);
  if (!found) throw new ApiError(HTTP_ERRORS.notSignedIn);
  return found.credential;
}

/** For a change to the caller's own ways in, which must not outlive a reset that it races with. */
export async function lockOwnAccount(tx: Tx, caller: Caller): Promise<AccountRow> {
  const account = await lockAccount(tx, caller.user.id);
  await credentialOf(tx, caller);
  return account;
}

export const isCommandLine = async (db: Db, caller: Caller) =>
  (await credentialOf(db, caller)).kind === 'command';

export const revokeCredential = (db: Db, id: string) => db.delete(credentials).where(eq(credentials.id, id));

/** Also ends the sign-ins that are half done. */
export async function endLogins(tx: Tx, accountId: string, except?: Caller) {
  const others = except && ne(credentials.id, except.credentialId);
  await tx
    .delete(credentials)
    .where(and(eq(credentials.accountId, accountId), eq(credentials.kind, 'login'), others));
  await tx.delete(tickets).where(eq(tickets.accountId, accountId));
}

/** The same for a main account and all its sub-accounts. */
export async function endFamilyLogins(tx: Tx, accountId: string) {
  const family = familyIds(tx, accountId);
  await tx
    .delete(credentials)
    .where(and(inArray(credentials.accountId, family), eq(credentials.kind, 'login')));
  await tx.delete(tickets).where(inArray(tickets.accountId, family));
}

export async function endLoginsAndKeys(tx: Tx, accountId: string) {
  await endLogins(tx, accountId);
  await tx
    .delete(credentials)
    .where(and(eq(credentials.accountId, accountId), eq(credentials.kind, 'apiKey')));
}

/** How the modules above this one take part in a reset. */
export interface ResetHook extends AccessHook {
  /** Removes whatever would still serve the account's former holder. */
  onReset: (tx: Tx, accountId: string) => Promise<void>;
}

/** Whoever knew the old password may hold a login or a key, so those end too. */
export async function replacePassword(
  { onReset }: ResetHook,
  tx: Tx,
  account: AccountRow,
  changes: Partial<AccountRow> & { passwordHash: string },
) {
  await changeAccount(tx, account.id, changes);
  await endLoginsAndKeys(tx, account.id);
  await onReset(tx, account.id);
  for (const name of [account.loginName, account.phone]) if (name) await liftLimits(tx, signInLimitKey(name));
}

/** Logins, codes and tickets. An expired key stays in its list until it is revoked. */
export async function forgetExpired(db: Db) {
  const now = new Date();
  await db.delete(credentials).where(and(eq(credentials.kind, 'login'), lt(credentials.expiresAt, now)));
  await db.delete(codes).where(lt(codes.expiresAt, now));
  await db.delete(tickets).where(lt(tickets.expiresAt, now));
}
