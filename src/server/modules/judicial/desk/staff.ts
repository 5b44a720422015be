import { and, eq, sql } from 'drizzle-orm';
import type { Db, Tx } from '../../../db/database';
import type { Caller, Person } from '../../../http/call';
import { invalidAt } from '../../../http/errors';
import { accounts, nameOfAccount } from '../../accounts';
import { SERVICES } from '../services';
import { judicialOrders, type JudicialRow } from '../tables';

const WRONG_HANDLERS = {
  zh: '请选择 {count} 名本机构的在职人员。',
  en: "Choose {count} of the office's active staff.",
};

export const isHandledBy = (id: string) =>
  sql`${judicialOrders.handlers} @> ${JSON.stringify([{ id }])}::text::jsonb`;

export async function colleaguesOf(db: Db, { platformId, role }: Caller): Promise<Person[]> {
  const rows = await db
    .select()
    .from(accounts)
    .where(and(eq(accounts.platformId, platformId), eq(accounts.role, role), eq(accounts.status, 'active')))
    .orderBy(accounts.createdAt);
  return rows.map((row) => ({ id: row.id, name: nameOfAccount(row) }));
}

export async function requireHandlers(tx: Tx, caller: Caller, { service }: JudicialRow, ids: string[]) {
  const count = SERVICES[service].handlers;
  const handlers = (await colleaguesOf(tx, caller)).filter(({ id }) => ids.includes(id));
  if (handlers.length !== count || ids.length !== count)
    throw invalidAt('handlerIds', WRONG_HANDLERS, { count });
  return { note: handlers.map(({ name }) => name).join('、'), handlers };
}
