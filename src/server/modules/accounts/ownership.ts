// The one definition of who sees and changes what.
// A main account has all its firm's rows. A sub-account has those of its cases, and its own that are in no case.
import { and, eq, inArray, ne, notExists, or, sql, type SQLWrapper } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../../db/database';
import { ApiError } from '../../http/errors';
import { ACCOUNT_ERRORS } from './errors';
import { accounts, caseMembers } from './tables';

export interface Owner {
  platformId: string;
  accountId: string;
  actorId: string;
}

/** Evidence can be in several cases, and a batch, monitor, order or bundle in one. */
export interface Filed {
  caseIds?: string[];
  caseId?: string | null;
}

type OwnedTable = Record<keyof Owner, AnyPgColumn> & Partial<Record<keyof Filed, SQLWrapper>>;

/** A caller, or the owner of a webhook. */
export interface Viewer {
  platformId: string;
  holder: { id: string };
  user: { id: string };
}

/** The owner columns of a row that this caller makes. */
export const ownerOf = ({ platformId, holder, user }: Viewer): Owner => ({
  platformId,
  accountId: holder.id,
  actorId: user.id,
});

export const viewerOf = ({ platformId, accountId, actorId }: Owner): Viewer => ({
  platformId,
  holder: { id: accountId },
  user: { id: actorId },
});

export const isMainAccount = ({ holder, user }: Viewer) => user.id === holder.id;

export const caseIdsOf = ({ caseIds, caseId }: Filed) => caseIds ?? (caseId ? [caseId] : []);

const casesOfMember = (member: string | SQLWrapper) =>
  sql`array(select ${caseMembers.caseId} from ${caseMembers} where ${eq(caseMembers.accountId, member)})`;

function seenBySubAccount({ actorId, caseIds, caseId }: OwnedTable, id: string) {
  const filedIn = caseIds ?? (caseId && sql`array_remove(array[${caseId}], null)`);
  if (!filedIn) return eq(actorId, id);
  return or(and(eq(actorId, id), sql`${filedIn} = '{}'`), sql`${filedIn} && ${casesOfMember(id)}`);
}

/** The rows that the viewer sees. To change one that can be in a case, also call `requireWriteAccess`. */
export const ownedBy = (table: OwnedTable, viewer: Viewer) =>
  and(
    eq(table.platformId, viewer.platformId),
    eq(table.accountId, viewer.holder.id),
    isMainAccount(viewer) ? undefined : seenBySubAccount(table, viewer.user.id),
  );

/** Tells whether the viewer writes in one of the firm's cases. */
export async function writeAccessOf(db: Db, viewer: Viewer): Promise<(caseId: string) => boolean> {
  if (isMainAccount(viewer)) return () => true;
  const rows = await db
    .select({ id: caseMembers.caseId })
    .from(caseMembers)
    .where(and(eq(caseMembers.accountId, viewer.user.id), eq(caseMembers.access, 'write')));
  const ids = new Set(rows.map(({ id }) => id));
  return (caseId) => ids.has(caseId);
}

/** For a row that the viewer sees. */
export const mayWrite = (writesIn: (caseId: string) => boolean, row: Filed) =>
  caseIdsOf(row).length === 0 || caseIdsOf(row).some(writesIn);

export async function requireWriteAccess<Row extends Filed>(db: Db, viewer: Viewer, row: Row) {
  if (caseIdsOf(row).length > 0 && !mayWrite(await writeAccessOf(db, viewer), row))
    throw new ApiError(ACCOUNT_ERRORS.readOnly);
  return row;
}

/** For rows that not even the main account shares, such as messages. */
export const personalTo = (table: OwnedTable, { platformId, accountId, actorId }: Owner) =>
  and(eq(table.platformId, platformId), eq(table.accountId, accountId), eq(table.actorId, actorId));

const membersOf = (db: Db, caseIds: string[]) =>
  db.select({ id: caseMembers.accountId }).from(caseMembers).where(inArray(caseMembers.caseId, caseIds));

/** The rows of those who see `subject`. */
export function ofThoseWhoSee(db: Db, table: OwnedTable, subject: Owner & Filed) {
  const caseIds = caseIdsOf(subject);
  return and(
    eq(table.platformId, subject.platformId),
    eq(table.accountId, subject.accountId),
    or(
      eq(table.actorId, subject.accountId),
      inArray(table.actorId, caseIds.length > 0 ? membersOf(db, caseIds) : [subject.actorId]),
    ),
  );
}

/** Who is told of a row: its maker, or the main account if the maker is not in its cases. */
export async function recipientFor(db: Db, subject: Owner & Filed): Promise<Owner> {
  const { platformId, accountId, actorId } = subject;
  const caseIds = caseIdsOf(subject);
  const isMakers =
    actorId === accountId ||
    caseIds.length === 0 ||
    (await membersOf(db, caseIds)).some(({ id }) => id === actorId);
  return { platformId, accountId, actorId: isMakers ? actorId : accountId };
}

/** Holds for a row that is filed only in cases that this sub-account is not in. */
export const isHiddenFrom = (member: SQLWrapper, caseIds: SQLWrapper) =>
  sql`${caseIds} <> '{}' and not ${caseIds} && ${casesOfMember(member)}`;

/** Leaves out the rows of a disabled or closed account, and of its sub-accounts. */
export const ofActiveAccounts = (db: Db, { accountId, actorId }: OwnedTable) =>
  notExists(
    db
      .select({ id: accounts.id })
      .from(accounts)
      .where(and(or(eq(accounts.id, accountId), eq(accounts.id, actorId)), ne(accounts.status, 'active'))),
  );
