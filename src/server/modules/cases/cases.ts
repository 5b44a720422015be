import { and, desc, eq, exists, inArray, ne, or, sql } from 'drizzle-orm';
import type { CaseAccess, CaseFile, CaseFileInput, CaseFileStatus } from '#generated/types';
import { idsOf, only, type Db, type Tx } from '../../db/database';
import type { Caller, Handlers, SharedHandler } from '../../http/call';
import { anyContains, changedSince, orderOf, pageOfRows, wholeList } from '../../http/paging';
import { fieldsOf, insertRow, updateRow } from '../../http/rows';
import type { Uses } from '../../services';
import { caseMembers, isMainAccount, nameOfAccount, ownerOf, tidyName, writeAccessOf } from '../accounts';
import { lockClient } from './clients';
import { casesSeenBy, findCase, lockCase } from './find';
import { managesMembers, membersOf, setMembers, subAccountsOf } from './members';
import { cases, clients, type CaseRow } from './tables';

export async function describeCases(db: Db, caller: Caller, rows: CaseRow[]): Promise<CaseFile[]> {
  const members = await membersOf(db, idsOf(rows));
  const writesIn = await writeAccessOf(db, caller);
  const named = await db
    .select({ id: clients.id, name: clients.name })
    .from(clients)
    .where(
      inArray(
        clients.id,
        rows.flatMap(({ clientId }) => clientId ?? []),
      ),
    );
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'name', 'status', 'clientId', 'opponents', 'cause', 'court', 'caseNo', 'notes'),
    ...fieldsOf(row, 'createdAt', 'updatedAt', 'activeAt'),
    clientName: named.find(({ id }) => id === row.clientId)?.name,
    members: members.filter(({ caseId }) => caseId === row.id).map(({ member }) => member),
    access: writesIn(row.id) ? 'write' : 'read',
    managesMembers: writesIn(row.id) && managesMembers(caller, row),
  }));
}

export const describeCase = async (db: Db, caller: Caller, row: CaseRow) =>
  only(await describeCases(db, caller, [row]));

/** The names of the cases that the caller can file evidence in, most recently active first. */
export const openCasesOf = (db: Db, caller: Caller) =>
  db
    .select({ id: cases.id, name: cases.name })
    .from(cases)
    .where(and(casesSeenBy(caller), eq(cases.status, 'open'), withAccess(db, caller, 'write')))
    .orderBy(desc(cases.activeAt))
    .limit(500);

const lineOf = (typed = '') => tidyName(typed) || null;

const columnsOf = (input: CaseFileInput) => ({
  name: tidyName(input.name),
  clientId: input.clientId ?? null,
  opponents: [...new Set(input.opponents?.map(tidyName))],
  cause: lineOf(input.cause),
  court: lineOf(input.court),
  caseNo: lineOf(input.caseNo),
  notes: input.notes ?? '',
});

export async function createCase(tx: Tx, caller: Caller, input: CaseFileInput) {
  if (input.clientId) await lockClient(tx, caller, input.clientId);
  const row = await insertRow(tx, cases, { ...ownerOf(caller), ...columnsOf(input) });
  await setMembers(tx, caller, row, input.members ?? []);
  return row;
}

export async function updateCase(tx: Tx, caller: Caller, id: string, input: CaseFileInput) {
  const before = await lockCase(tx, caller, id, 'no key update');
  if (input.clientId && input.clientId !== before.clientId) await lockClient(tx, caller, input.clientId);
  const formerWriters = input.members ? await setMembers(tx, caller, before, input.members) : [];
  return { row: await updateRow(tx, cases, columnsOf(input), eq(cases.id, id)), formerWriters };
}

function withAccess(db: Db, caller: Caller, access: CaseAccess) {
  if (isMainAccount(caller)) return access === 'write' ? undefined : sql`false`;
  const isTheirs = and(eq(caseMembers.accountId, caller.user.id), eq(caseMembers.access, access));
  return exists(
    db
      .select()
      .from(caseMembers)
      .where(and(eq(caseMembers.caseId, cases.id), isTheirs)),
  );
}

function matching(db: Db, q: string | undefined) {
  const own = anyContains(
    q,
    cases.name,
    cases.caseNo,
    cases.cause,
    cases.court,
    cases.notes,
    sql`array_to_string(${cases.opponents}, ' ')`,
  );
  const client = and(eq(clients.id, cases.clientId), anyContains(q, clients.name));
  return own && or(own, exists(db.select({ id: clients.id }).from(clients).where(client)));
}

export function caseHandlers(services: Uses<'db' | 'config'>) {
  const { db } = services;
  const moving =
    (status: CaseFileStatus): SharedHandler<'closeCaseFile'> =>
    ({ caller, path, commit }) =>
      commit(async (tx) => {
        await lockCase(tx, caller, path.id, 'no key update');
        return describeCase(tx, caller, await updateRow(tx, cases, { status }, eq(cases.id, path.id)));
      });

  return {
    async listCaseFiles({ caller, query }) {
      const { status, clientId, access } = query;
      const { rows, total } = await pageOfRows(services, cases, query, {
        where: and(
          casesSeenBy(caller),
          matching(db, query.q),
          status ? eq(cases.status, status) : query.changedSince ? undefined : ne(cases.status, 'archived'),
          clientId ? eq(cases.clientId, clientId) : undefined,
          access && withAccess(db, caller, access),
          changedSince(cases.updatedAt, query),
        ),
        order: orderOf(query, cases.activeAt, cases.id),
      });
      return { list: await describeCases(db, caller, rows), total };
    },

    getCaseFile: async ({ caller, path }) => describeCase(db, caller, await findCase(db, caller, path.id)),

    createCaseFile: ({ caller, body, commit }) =>
      commit(async (tx) => describeCase(tx, caller, await createCase(tx, caller, body))),

    closeCaseFile: moving('closed'),
    archiveCaseFile: moving('archived'),
    reopenCaseFile: moving('open'),

    async listFirmMembers({ caller }) {
      const active = (await subAccountsOf(db, caller)).filter(({ status }) => status === 'active');
      return wholeList(active.map((account) => ({ id: account.id, displayName: nameOfAccount(account) })));
    },
  } satisfies Partial<Handlers>;
}
