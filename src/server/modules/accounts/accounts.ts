import { and, eq, ne, or } from 'drizzle-orm';
import type { Account, NewAccount } from '#generated/types';
import { only, type Db, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { liftLimits } from '../../http/rate-limit';
import { ACCOUNT_ERRORS } from './errors';
import { accounts, credentials, type AccountRow } from './tables';

export const normaliseLoginName = (typed: string) => typed.normalize('NFKC').trim().toLowerCase();

/** The start of the rate-limit keys for one login name. */
export const signInLimitKey = (loginName: string) =>
  `signIn ${JSON.stringify(normaliseLoginName(loginName))}`;

/** Operators belong to the whole installation, so they are found from any platform. */
export async function findAccount(
  db: Db,
  platformId: string,
  loginName: string,
): Promise<AccountRow | undefined> {
  const found = await db
    .select()
    .from(accounts)
    .where(
      and(
        eq(accounts.loginName, normaliseLoginName(loginName)),
        or(eq(accounts.platformId, platformId), eq(accounts.role, 'operator')),
      ),
    );
  return found.find((account) => account.platformId === platformId) ?? found[0];
}

export async function requireAccount(db: Db, platformId: string, loginName: string): Promise<AccountRow> {
  const account = await findAccount(db, platformId, loginName);
  if (!account) throw new ApiError(ACCOUNT_ERRORS.noSuchAccount, { name: loginName });
  return account;
}

export async function createHolder(tx: Tx, platformId: string, input: NewAccount, passwordHash: string) {
  const loginName = normaliseLoginName(input.loginName);
  const values = {
    platformId,
    role: 'holder' as const,
    loginName,
    displayName: input.displayName.trim(),
    passwordHash,
  };
  const isFree = !(await findAccount(tx, platformId, loginName));
  const [account] = isFree ? await tx.insert(accounts).values(values).onConflictDoNothing().returning() : [];
  if (!account) throw new ApiError(ACCOUNT_ERRORS.nameTaken, { name: loginName });
  return account;
}

/** Whoever knew the old password may hold a login or a key, so those end too. */
export async function replacePassword(tx: Tx, account: AccountRow, passwordHash: string) {
  await tx.update(accounts).set({ passwordHash }).where(eq(accounts.id, account.id));
  await tx
    .delete(credentials)
    .where(and(eq(credentials.accountId, account.id), ne(credentials.kind, 'command')));
  await liftLimits(tx, signInLimitKey(account.loginName));
}

/** Whether the password is still the one that was read. If so, it stays so until the transaction ends. */
export async function holdPassword(tx: Tx, { id, passwordHash }: AccountRow): Promise<boolean> {
  const [current] = await tx.select().from(accounts).where(eq(accounts.id, id)).for('share');
  return current?.passwordHash === passwordHash;
}

export async function describeCaller(db: Db, { actor, holder, role, platformId }: Caller): Promise<Account> {
  const { loginName } = only(await db.select().from(accounts).where(eq(accounts.id, actor.id)));
  return {
    id: actor.id,
    loginName,
    displayName: actor.name,
    role,
    notaryId: platformId,
    holderName: holder.name,
    holderVerified: false,
  };
}
