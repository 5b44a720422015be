import { eq, inArray } from 'drizzle-orm';
import type { CaseMember } from '#generated/types';
import type { Text } from '#rules/text';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import { accounts, caseMembers, isMainAccount, nameOfAccount, type Viewer } from '../accounts';
import { forgetHidden } from '../notifications';
import { CASE_ERRORS } from './errors';
import type { CaseRow } from './tables';

const NOT_COLLEAGUE = {
  zh: '成员须是本单位的子账户，且每人只列一次。',
  en: "Each member must be one of the firm's sub-accounts, and be listed once.",
} satisfies Text;

export const subAccountsOf = (db: Db, { holder }: Viewer) =>
  db.select().from(accounts).where(eq(accounts.parentId, holder.id)).orderBy(accounts.createdAt);

export async function membersOf(db: Db, caseIds: string[]) {
  const rows = await db
    .select()
    .from(caseMembers)
    .innerJoin(accounts, eq(accounts.id, caseMembers.accountId))
    .where(inArray(caseMembers.caseId, caseIds))
    .orderBy(accounts.createdAt);
  return rows.map(({ case_members: { caseId, access }, accounts: account }) => ({
    caseId,
    member: { memberId: account.id, access, name: nameOfAccount(account) },
  }));
}

/** For a viewer who writes in the case. */
export const managesMembers = (viewer: Viewer, row: CaseRow) =>
  isMainAccount(viewer) || row.actorId === viewer.user.id;

/** Makes these the members of a locked case. Those who leave lose its messages too. Resolves to those who no longer write. */
export async function setMembers(tx: Tx, caller: Caller, row: CaseRow, given: CaseMember[]) {
  const wanted = new Map(given.map(({ memberId, access }) => [memberId, access]));
  const firm = new Set((await subAccountsOf(tx, caller)).map(({ id }) => id));
  if (wanted.size < given.length || given.some(({ memberId }) => !firm.has(memberId)))
    throw invalidAt('members', NOT_COLLEAGUE);
  // Or the case would vanish from its maker's own sight as they save it.
  if (!isMainAccount(caller) && managesMembers(caller, row)) wanted.set(caller.user.id, 'write');

  const before = (await membersOf(tx, [row.id])).map(({ member }) => member);
  const isSame =
    before.length === wanted.size && before.every(({ memberId, access }) => wanted.get(memberId) === access);
  if (isSame) return [];
  if (!managesMembers(caller, row)) throw new ApiError(CASE_ERRORS.notManager);

  await tx.delete(caseMembers).where(eq(caseMembers.caseId, row.id));
  if (wanted.size > 0)
    await tx
      .insert(caseMembers)
      .values([...wanted].map(([accountId, access]) => ({ caseId: row.id, accountId, access })));
  await forgetHidden(
    tx,
    before.flatMap(({ memberId }) => (wanted.has(memberId) ? [] : memberId)),
  );
  return before.flatMap(({ memberId, access }) =>
    access === 'write' && wanted.get(memberId) !== 'write' ? memberId : [],
  );
}
