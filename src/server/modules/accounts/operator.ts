import { and, eq, isNull } from 'drizzle-orm';
import type { Db } from '../../db/database';
import { insertRow } from '../../http/rows';
import { DEFAULT_PLATFORM } from '../platforms';
import { findAccount } from './accounts';
import { issueCredential, revokeCredential } from './credentials';
import { generatePassword } from './passwords';
import { accounts, credentials, type AccountRow } from './tables';

const FIRST_LOGIN_NAME = 'operator';

/** The command line acts as the first operator, so that one always stays an operator. */
export const isFirstOperator = ({ platformId, loginName }: AccountRow) =>
  platformId === DEFAULT_PLATFORM && loginName === FIRST_LOGIN_NAME;

/** The first operator, who is created without a password. */
export async function ensureOperator(db: Db): Promise<AccountRow> {
  const existing = await findAccount(db, DEFAULT_PLATFORM, FIRST_LOGIN_NAME);
  const first = {
    platformId: DEFAULT_PLATFORM,
    role: 'operator' as const,
    loginName: FIRST_LOGIN_NAME,
    displayName: '运营者 Operator',
  };
  return existing ?? (await insertRow(db, accounts, first));
}

/** Undefined once the operator has a password. */
export async function issueFirstPassword(db: Db, operator: AccountRow) {
  if (operator.passwordHash) return undefined;
  const { password, passwordHash } = await generatePassword();
  const [updated] = await db
    .update(accounts)
    .set({ passwordHash })
    .where(and(eq(accounts.id, operator.id), isNull(accounts.passwordHash)))
    .returning();
  return updated && { loginName: operator.loginName, password };
}

/** The login that the command line uses. One left behind by a crash in this data folder ends here. */
export async function openCommandLogin(db: Db, operator: AccountRow, folderId: string) {
  await db.delete(credentials).where(and(eq(credentials.kind, 'command'), eq(credentials.name, folderId)));
  const { id, token } = await issueCredential(db, {
    kind: 'command',
    name: folderId,
    accountId: operator.id,
    platformId: operator.platformId,
  });
  return { token, end: async () => void (await revokeCredential(db, id)) };
}
