import { and, eq, inArray, lt, sql, type AnyColumn } from 'drizzle-orm';
import type { CaseMention } from '#generated/types';
import type { Db, Tx } from '../../db/database';
import { ApiError } from '../../http/errors';
import { fromNow, MINUTE } from '../../time';
import { ownedBy, requireWriteAccess, writeAccessOf, type Viewer } from '../accounts';
import { CASE_ERRORS } from './errors';
import { cases, clients } from './tables';

export const casesSeenBy = (viewer: Viewer) => {
  const { platformId, accountId, actorId, id } = cases;
  return ownedBy({ platformId, accountId, actorId, caseId: id }, viewer);
};

export const casesOfClient = sql<
  string[]
>`array(${sql`select ${cases.id} from ${cases} where ${eq(cases.clientId, clients.id)}`})`;

/** A client counts as filed in each of its cases. */
export const clientsSeenBy = (viewer: Viewer) => {
  const { platformId, accountId, actorId } = clients;
  return ownedBy({ platformId, accountId, actorId, caseIds: casesOfClient }, viewer);
};

function requireFound<Row>([row]: Row[]): Row {
  if (!row) throw new ApiError(CASE_ERRORS.noCase);
  return row;
}

const selectCase = (db: Db, viewer: Viewer, id: string) =>
  db
    .select()
    .from(cases)
    .where(and(eq(cases.id, id), casesSeenBy(viewer)));

export const findCase = async (db: Db, viewer: Viewer, id: string) =>
  requireFound(await selectCase(db, viewer, id));

/** For a write. `key share` keeps the case from being deleted, and lets others file in it at the same time. */
export async function lockCase(
  tx: Tx,
  viewer: Viewer,
  id: string,
  lock: 'key share' | 'no key update' | 'update',
) {
  const row = requireFound(await selectCase(tx, viewer, id).for(lock));
  await requireWriteAccess(tx, viewer, { caseId: id });
  return row;
}

/** The name that a case's evidence is sealed on behalf of. */
export async function clientNameOf(db: Db, caseId: string): Promise<string | undefined> {
  const [client] = await db
    .select({ name: clients.name })
    .from(cases)
    .innerJoin(clients, eq(clients.id, cases.clientId))
    .where(eq(cases.id, caseId));
  return client?.name;
}

/** Call it before filing evidence in a case. It refuses unless the case is open and the viewer writes in it. */
export async function enterCase(tx: Tx, viewer: Viewer, id: string) {
  const { status, name } = await lockCase(tx, viewer, id, 'key share');
  if (status !== 'open') throw new ApiError(CASE_ERRORS.closed, { name });
  await tx
    .update(cases)
    .set({ activeAt: new Date(), updatedAt: cases.updatedAt })
    .where(and(eq(cases.id, id), lt(cases.activeAt, fromNow(-MINUTE))));
}

/** Those of these cases that the viewer sees. */
export async function mentionsOf(db: Db, viewer: Viewer, ids: string[]): Promise<CaseMention[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .select({ id: cases.id, name: cases.name })
    .from(cases)
    .where(and(inArray(cases.id, [...new Set(ids)]), casesSeenBy(viewer)));
  const writesIn = await writeAccessOf(db, viewer);
  return rows.map((row) => ({ ...row, access: writesIn(row.id) ? 'write' : 'read' }));
}

/** Every case that the viewer sees, by the names that it goes by. */
export const namesOfCases = (db: Db, viewer: Viewer) =>
  db
    .select({
      id: cases.id,
      name: cases.name,
      caseNo: cases.caseNo,
      status: cases.status,
      clientName: clients.name,
    })
    .from(cases)
    .leftJoin(clients, eq(clients.id, cases.clientId))
    .where(casesSeenBy(viewer));

/** A list's filter by case. */
export const filedIn = (table: { caseId: AnyColumn }, { caseId }: { caseId?: string }) =>
  caseId ? eq(table.caseId, caseId) : undefined;
