import { and, eq, inArray, or } from 'drizzle-orm';
import type { Account } from '#generated/types';
import { plainLine } from '#rules/format';
import { readPhone } from '#rules/phone';
import { fill } from '#rules/text';
import { only, type Db, type Tx } from '../../db/database';
import { isInPerson, type Caller } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import { updateRow } from '../../http/rows';
import { ACCOUNT_ERRORS, ACCOUNT_FAULTS } from './errors';
import { accounts, type AccountRow } from './tables';

const normaliseLoginName = (typed: string) => typed.normalize('NFKC').trim().toLowerCase();

/** The start of the rate-limit keys for one login name or phone. */
export const signInLimitKey = (typed: string) =>
  `signIn ${JSON.stringify(readPhone(typed) ?? normaliseLoginName(typed))}`;

export const nameOfAccount = ({ verifiedName, displayName }: AccountRow) => verifiedName ?? displayName;

/** It goes on certificates, so it is one plain line. In Mongolian, U+202F joins a suffix to its word. */
export const tidyName = (typed: string) =>
  plainLine(typed.replace(/(?:[^\S\u202f]|(?<!\p{sc=Mongolian})\u202f)+/gu, ' ').trim());

/** Operators belong to the whole installation, so they are found from any platform. */
export const onPlatform = (platformId: string) =>
  or(eq(accounts.platformId, platformId), eq(accounts.role, 'operator'));

/** A main account with its sub-accounts. */
export const familyOf = (id: string) => or(eq(accounts.id, id), eq(accounts.parentId, id));
export const familyIds = (db: Db, id: string) =>
  db.select({ id: accounts.id }).from(accounts).where(familyOf(id));

export const accountById = async (db: Db, id: string) =>
  only(await db.select().from(accounts).where(eq(accounts.id, id)));

export async function accountsById(db: Db, ids: (string | null)[]): Promise<Map<string, AccountRow>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  const rows = await db.select().from(accounts).where(inArray(accounts.id, wanted));
  return new Map(rows.map((row) => [row.id, row]));
}

/** A look-up of names for the accounts that a page of rows has in one column. */
export async function namesOfAccounts<Key extends string>(
  db: Db,
  rows: Record<Key, string | null>[],
  column: Key,
) {
  const ids = rows.map((row) => row[column]);
  const found = await accountsById(db, ids);
  return (id: string | null) => {
    const account = found.get(id ?? '');
    return account && nameOfAccount(account);
  };
}

export const changeAccount = (db: Db, id: string, changes: Partial<AccountRow>) =>
  updateRow(db, accounts, changes, eq(accounts.id, id));

/** Every change to how an account signs in locks its row first. */
export const lockAccount = async (tx: Tx, id: string) =>
  only(await tx.select().from(accounts).where(eq(accounts.id, id)).for('no key update'));

/** By login name, or by phone. */
export async function findAccount(
  db: Db,
  platformId: string,
  typed: string,
): Promise<AccountRow | undefined> {
  const phone = readPhone(typed);
  const named = phone ? eq(accounts.phone, phone) : eq(accounts.loginName, normaliseLoginName(typed));
  const found = await db
    .select()
    .from(accounts)
    .where(and(named, onPlatform(platformId)));
  return found.find((account) => account.platformId === platformId) ?? found[0];
}

export async function requireAccount(db: Db, platformId: string, loginName: string): Promise<AccountRow> {
  const account = await findAccount(db, platformId, loginName);
  if (!account) throw new ApiError(ACCOUNT_ERRORS.noSuchAccount, { name: loginName });
  if (account.status === 'closed') throw new ApiError(ACCOUNT_ERRORS.isClosed);
  return account;
}

type NewRow = typeof accounts.$inferInsert;

/** Undefined if its login name or its phone is taken. */
export async function insertAccount(tx: Tx, values: NewRow): Promise<AccountRow | undefined> {
  if (await findAccount(tx, values.platformId, values.phone ?? values.loginName)) return undefined;
  const tidy = { ...values, displayName: tidyName(values.displayName) };
  return (await tx.insert(accounts).values(tidy).onConflictDoNothing().returning())[0];
}

/** An account whose login name somebody chose. */
export async function createNamedAccount(tx: Tx, values: NewRow): Promise<AccountRow> {
  const loginName = normaliseLoginName(values.loginName);
  if (readPhone(loginName)) throw invalidAt('loginName', ACCOUNT_FAULTS.nameLikePhone);
  if (/[\s\p{C}\p{Default_Ignorable_Code_Point}\u2800]/u.test(loginName))
    throw invalidAt('loginName', ACCOUNT_FAULTS.nameCharacters);
  const account = await insertAccount(tx, { ...values, loginName });
  if (account) return account;
  const { nameTaken } = ACCOUNT_ERRORS;
  const name = { name: loginName };
  throw new ApiError(nameTaken, name, { faults: [{ field: 'loginName', message: fill(nameTaken, name) }] });
}

export function rename(tx: Tx, account: AccountRow, typed: string) {
  const displayName = tidyName(typed);
  if (account.verifiedName && displayName !== account.displayName)
    throw new ApiError(ACCOUNT_ERRORS.nameVerified);
  return changeAccount(tx, account.id, { displayName });
}

export const setVerifiedName = (tx: Tx, id: string, verifiedName: string | null) =>
  changeAccount(tx, id, { verifiedName });

export async function describeCaller(db: Db, caller: Caller): Promise<Account> {
  const { user, actor, holder, holderVerified, role, platformId } = caller;
  return {
    id: user.id,
    loginName: (await accountById(db, user.id)).loginName,
    displayName: user.name,
    role,
    notaryId: platformId,
    holderName: holder.name,
    holderVerified,
    signedInAs: isInPerson(caller) ? undefined : actor.name,
    operatorAccess: actor.operatorAccess,
  };
}
