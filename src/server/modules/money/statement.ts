import { and, eq, gte, or, sql, type SQL } from 'drizzle-orm';
import type { Book, Charge, MonthlySpending, Movement, StatementLine } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { formatInstant } from '#rules/format';
import { EXPENSE_TEXTS, MOVEMENT_TEXTS } from '#rules/money-texts';
import type { Text } from '#rules/text';
import { writeLongWorkbook } from '#sheets';
import type { Db } from '../../db/database';
import { inPages, mapPages } from '../../db/pages';
import type { Call, Caller, Handlers } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { workbookReply } from '../../http/file-reply';
import { localeOf } from '../../http/language';
import { anyContains, orderOf, pageOfRows, wholeList, within } from '../../http/paging';
import { fieldsOf } from '../../http/rows';
import type { Uses } from '../../services';
import { beijingMonthStart, beijingTime } from '../../time';
import { namesOfAccounts, ownedBy } from '../accounts';
import { availableIn, readWallet, total } from './ledger';
import { limitOf, spentThisMonth } from './limits';
import { charges, ledger } from './tables';

const TEXTS = {
  statement: { zh: '收支明细', en: 'Statement' },
  time: { zh: '时间', en: 'Time' },
  movement: { zh: '类型', en: 'Movement' },
  service: { zh: '服务', en: 'Service' },
  subject: { zh: '编号', en: 'Number' },
  amount: { zh: '金额（元）', en: 'Amount (yuan)' },
  change: { zh: '可用余额变动（元）', en: 'Change (yuan)' },
  available: { zh: '可用余额（元）', en: 'Available (yuan)' },
  actor: { zh: '操作人', en: 'Acted by' },
  tooMany: {
    zh: '超过 {limit} 条，请缩小日期范围。',
    en: 'That is over {limit} lines. Choose a shorter range.',
  },
} satisfies Record<string, Text>;

const MAX_LINES = 100_000;
const MONTHS = 12;

const isAvailable = (book: Book) => Number(book === 'cash' || book === 'rewards');

async function describeLines(db: Db, rows: (typeof ledger.$inferSelect)[]): Promise<StatementLine[]> {
  const nameOf = await namesOfAccounts(db, rows, 'actorId');
  return rows.map((row) => ({
    id: String(row.id),
    ...fieldsOf(row, 'movement', 'service', 'subject', 'amount', 'available', 'createdAt'),
    change: row.amount * (isAvailable(row.toBook) - isAvailable(row.fromBook)),
    actorName: nameOf(row.actorId) ?? '',
  }));
}

export const pagesOfLines = (db: Db, where: SQL | undefined) =>
  mapPages(
    inPages(() => db.select().from(ledger).$dynamic(), where, { id: ledger.id }),
    (rows) => describeLines(db, rows),
  );

const linesOf = (caller: Caller, { q, movement, createdFrom, createdBefore }: QueryOf<'downloadStatement'>) =>
  and(
    ownedBy(ledger, caller),
    anyContains(q, ledger.subject),
    movement && eq(ledger.movement, movement),
    within(ledger.createdAt, createdFrom, createdBefore),
  );

async function statementSheet(
  { db, config }: Uses<'db' | 'config'>,
  { caller, query, request }: Call<'downloadStatement'>,
) {
  const locale = localeOf(request);
  const where = linesOf(caller, query);
  const some = db
    .select({ id: ledger.id })
    .from(ledger)
    .where(where)
    .limit(MAX_LINES + 1);
  if ((await db.$count(some.as('some'))) > MAX_LINES)
    throw invalidAt('createdFrom', TEXTS.tooMany, { limit: MAX_LINES });
  const headings = (
    ['time', 'movement', 'service', 'subject', 'amount', 'change', 'available', 'actor'] as const
  ).map((key) => TEXTS[key][locale]);
  const pages = mapPages(pagesOfLines(db, where), (lines) =>
    lines.map((line) => [
      formatInstant(line.createdAt, config.timeZone),
      MOVEMENT_TEXTS[line.movement][locale],
      line.service && EXPENSE_TEXTS[line.service][locale],
      line.subject,
      ...[line.amount, line.change, line.available].map((fen) => fen / 100),
      line.actorName,
    ]),
  );
  return workbookReply(
    'statement',
    await writeLongWorkbook([{ name: TEXTS.statement[locale], headings, pages }]),
  );
}

async function monthlySpending(db: Db, caller: Caller): Promise<MonthlySpending[]> {
  const month = sql<string>`to_char(${ledger.createdAt} at time zone 'UTC' + interval '8 hours', 'YYYY-MM')`;
  const sums = await db
    .select({ month, movement: ledger.movement, amount: total(ledger.amount) })
    .from(ledger)
    .where(
      and(
        ownedBy(ledger, caller),
        or(eq(ledger.toBook, 'revenue'), eq(ledger.fromBook, 'revenue')),
        gte(ledger.createdAt, beijingMonthStart(MONTHS - 1)),
      ),
    )
    .groupBy(month, ledger.movement);
  return Array.from({ length: MONTHS }, (_, index) => {
    const label = beijingTime(beijingMonthStart(MONTHS - 1 - index)).slice(0, 7);
    const spentOn = (movement: Movement) =>
      sums.find((sum) => sum.month === label && sum.movement === movement)?.amount ?? 0;
    // Part of a plan's unit can come back, perhaps in a later month than it was bought.
    const plans = Math.max(0, spentOn('purchase') - spentOn('release'));
    return { month: label, actions: spentOn('settlement'), packages: plans };
  });
}

export async function describeCharges(db: Db, rows: (typeof charges.$inferSelect)[]): Promise<Charge[]> {
  const nameOf = await namesOfAccounts(db, rows, 'actorId');
  return rows.map((row) => ({
    ...fieldsOf(row, 'id', 'subject', 'service', 'status', 'price', 'createdAt'),
    fromPackage: row.planId !== null,
    actorName: nameOf(row.actorId) ?? '',
  }));
}

export function statementHandlers(services: Uses<'db' | 'config'>) {
  const { db } = services;
  return {
    async getBalance({ caller: { holder, user, role } }) {
      const own = {
        monthlyLimit: await limitOf(db, user.id),
        spentThisMonth: await spentThisMonth(db, user.id),
      };
      if (role === 'subAccount') return own;
      const wallet = await readWallet(db, holder.id);
      return { available: availableIn(wallet), held: wallet.held, rewards: wallet.rewards, ...own };
    },
    async listStatement({ caller, query }) {
      const page = await pageOfRows(services, ledger, query, {
        where: linesOf(caller, query),
        order: orderOf(query, ledger.id),
      });
      return { list: await describeLines(db, page.rows), total: page.total };
    },
    downloadStatement: (call) => statementSheet(services, call),
    listMonthlySpending: ({ caller }) => monthlySpending(db, caller).then(wholeList),
    async listCharges({ caller, query }) {
      const { q, status, service } = query;
      const page = await pageOfRows(services, charges, query, {
        where: and(
          ownedBy(charges, caller),
          anyContains(q, charges.subject),
          status && eq(charges.status, status),
          service && eq(charges.service, service),
        ),
        order: orderOf(query, charges.createdAt, charges.id),
      });
      return { list: await describeCharges(db, page.rows), total: page.total };
    },
  } satisfies Partial<Handlers>;
}
