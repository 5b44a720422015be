import { and, arrayContains, eq, inArray, or, sql } from 'drizzle-orm';
import { auditTexts } from '#generated/audit';
import type { AuditEvent } from '#generated/types';
import { ROLE_TEXTS, WAY_TEXTS } from '#rules/account-texts';
import { EXPENSE_TEXTS } from '#rules/money-texts';
import { LOCALES, type Text } from '#rules/text';
import type { Db } from '../../db/database';
import { inPages, mapPages } from '../../db/pages';
import type { Call } from '../../http/call';
import { orderOf, pageOfRows, within } from '../../http/paging';
import { auditEvents } from '../../http/tables';
import type { Uses } from '../../services';
import { accounts, accountsById, matchingAccounts, nameOfAccount, type PersonalData } from '../accounts';
import { attestations, withNumber } from '../evidence';
import { ENTRIES } from '../platforms';

const SUBJECTS_SHOWN = 5;
const IS_ID = /^[0-9a-f]{8}-[0-9a-f-]{27}$/;

const ACTIONS: Record<string, Text> = auditTexts;
const WORDS = new Map<string, Text>([
  ...ENTRIES.map(({ key, label }) => [key, label] as const),
  ...Object.entries({ ...EXPENSE_TEXTS, ...ROLE_TEXTS, ...WAY_TEXTS }),
]);

async function matchingEvents(db: Db, typed = '') {
  const search = typed.trim();
  if (!search) return undefined;
  const { operation, actorId, actingAsId, subjects, address } = auditEvents;
  const actions = Object.entries(ACTIONS).filter(([, text]) =>
    LOCALES.some((locale) => text[locale].toLowerCase().includes(search.toLowerCase())),
  );
  const named = db.select({ id: accounts.id }).from(accounts).where(matchingAccounts(search));
  return or(
    inArray(
      operation,
      actions.map(([id]) => id),
    ),
    inArray(actorId, named),
    inArray(actingAsId, named),
    sql`${subjects} && array(${named})::text[]`,
    arrayContains(subjects, [(await idOfNumber(db, search)) ?? search]),
    eq(address, search),
  );
}

/** Preservation numbers by id. */
async function numbersOf(db: Db, ids: string[]): Promise<Map<string, string>> {
  const rows = await db
    .select({ id: attestations.id, no: attestations.no })
    .from(attestations)
    .where(inArray(attestations.id, ids));
  return new Map(rows.map(({ id, no }) => [id, no]));
}

const idOfNumber = async (db: Db, typed: string) =>
  (await db.select({ id: attestations.id }).from(attestations).where(withNumber(typed)))[0]?.id;

async function describeEvents(db: Db, rows: (typeof auditEvents.$inferSelect)[]): Promise<AuditEvent[]> {
  const shown = (subjects: string[]) => subjects.slice(0, SUBJECTS_SHOWN);
  const ids = rows.flatMap(({ subjects }) => shown(subjects)).filter((subject) => IS_ID.test(subject));
  const people = await accountsById(db, [
    ...ids,
    ...rows.flatMap(({ actorId, actingAsId }) => [actorId, actingAsId]),
  ]);
  const numbers = await numbersOf(db, ids);
  const nameOf = (id: string | null) => {
    const account = people.get(id ?? '');
    // Anyone may choose any display name, and only the login name is theirs alone.
    return account && `${nameOfAccount(account)} (${account.loginName})`;
  };
  const wordsFor = (subject: string): Text[] => {
    const name = IS_ID.test(subject) ? (people.get(subject)?.loginName ?? numbers.get(subject)) : subject;
    return name ? [WORDS.get(subject) ?? { zh: name, en: name }] : [];
  };
  return rows.map((row) => ({
    id: String(row.id),
    action: ACTIONS[row.operation] ?? { zh: row.operation, en: row.operation },
    actorName: nameOf(row.actorId),
    actingAs: nameOf(row.actingAsId),
    subjects: shown(row.subjects).flatMap((subject) => (subject === row.actorId ? [] : wordsFor(subject))),
    networkAddress: row.address,
    createdAt: row.createdAt.toISOString(),
  }));
}

export async function listAuditEvents(
  services: Uses<'db' | 'config'>,
  { platformId, query }: Call<'listAuditEvents'>,
) {
  const { q, createdFrom, createdBefore } = query;
  const { rows, total } = await pageOfRows(services, auditEvents, query, {
    where: and(
      eq(auditEvents.platformId, platformId),
      await matchingEvents(services.db, q),
      within(auditEvents.createdAt, createdFrom, createdBefore),
    ),
    order: orderOf(query, auditEvents.createdAt, auditEvents.id),
  });
  return { list: await describeEvents(services.db, rows), total };
}

export const auditData: PersonalData = {
  collect({ db }, { user }) {
    const { accountId, actorId, id } = auditEvents;
    const select = () => db.select().from(auditEvents).$dynamic();
    const pages = inPages(select, or(eq(accountId, user.id), eq(actorId, user.id)), { id });
    return Promise.resolve({ 'audit.json': mapPages(pages, (rows) => describeEvents(db, rows)) });
  },
  // The trail is the operator's record of who did what, and it stays.
  keeps: [auditEvents],
};
