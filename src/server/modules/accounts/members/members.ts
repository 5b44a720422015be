import { and, eq, type SQL } from 'drizzle-orm';
import type { AccountStatus, Member } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { maskPhone, readPhone } from '#rules/phone';
import { only, type Db, type Tx } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../../http/paging';
import { fieldsOf, findRow, lockRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { changeAccount, namesOfAccounts } from '../accounts';
import { endFamilyLogins } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { isFirstOperator } from '../operator';
import { accounts, credentials, type AccountRow } from '../tables';
import { hasSecondFactor } from '../totp';

export async function describeMembers(db: Db, rows: AccountRow[]): Promise<Member[]> {
  const nameOf = await namesOfAccounts(db, rows, 'parentId');
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'loginName', 'displayName', 'verifiedName', 'role', 'status', 'createdAt'),
    ...fieldsOf(row, 'lastSignInAt', 'eraseAt'),
    phone: row.phone ? maskPhone(row.phone) : undefined,
    mainAccountName: nameOf(row.parentId),
    hasSecondFactor: hasSecondFactor(row),
    isFirstOperator: isFirstOperator(row) || undefined,
  }));
}

export const describeMember = async (db: Db, row: AccountRow) => only(await describeMembers(db, [row]));

/** Part of a name, or a whole phone. */
export function matchingAccounts(typed = '') {
  const phone = readPhone(typed);
  return phone
    ? eq(accounts.phone, phone)
    : anyContains(typed, accounts.loginName, accounts.displayName, accounts.verifiedName);
}

export async function listMembers(
  services: Uses<'db' | 'config'>,
  among: SQL | undefined,
  query: QueryOf<'listAccounts'>,
) {
  const { q, role, status } = query;
  const { rows, total } = await pageOfRows(services, accounts, query, {
    where: and(
      among,
      matchingAccounts(q),
      role && eq(accounts.role, role),
      status && eq(accounts.status, status),
    ),
    order: orderOf(query, accounts.createdAt, accounts.id),
  });
  return { list: await describeMembers(services.db, rows), total };
}

export const getMember = async (db: Db, among: SQL | undefined, id: string) =>
  describeMember(db, await findRow(db, accounts, among, eq(accounts.id, id)));

export const lockMember = (tx: Tx, among: SQL | undefined, id: string) =>
  lockRow(tx, accounts, among, eq(accounts.id, id));

/** Every allowed change of an account's status. */
const MOVES = {
  disable: { from: ['active', 'disabled'], to: 'disabled' },
  enable: { from: ['active', 'disabled'], to: 'active' },
  close: { from: ['active'], to: 'closed' },
  reopen: { from: ['closed'], to: 'active' },
} satisfies Record<string, { from: AccountStatus[]; to: AccountStatus }>;

/** Takes a locked account. Its sub-accounts keep their own status, and are shut out with it. API keys stay, and work again with it. */
export async function moveAccount(
  tx: Tx,
  account: AccountRow,
  name: keyof typeof MOVES,
  eraseAt: Date | null = null,
) {
  const { from, to }: { from: AccountStatus[]; to: AccountStatus } = MOVES[name];
  if (!from.includes(account.status)) throw new ApiError(ACCOUNT_ERRORS.isClosed);
  if (to !== 'active') {
    await endFamilyLogins(tx, account.id);
    await tx.delete(credentials).where(eq(credentials.actingAsId, account.id));
  }
  return changeAccount(tx, account.id, { status: to, eraseAt });
}
