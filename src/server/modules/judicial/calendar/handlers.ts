import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Tx } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { invalidAt } from '../../../http/errors';
import { pageOfList, windowOf } from '../../../http/paging';
import { deleteRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { DAY } from '../../../time';
import { tidyName } from '../../accounts';
import { calendarDays, judicialOrders } from '../tables';
import { calendarOf } from './calendar';
import { deadlineOf } from './deadlines';
import { dayAfter } from './working-days';

const MOST_DAYS = 31;
const WRONG_RANGE = {
  zh: '结束日期不能早于开始日期，一次最多 {limit} 天。',
  en: 'The last day cannot come before the first, and a change covers at most {limit} days.',
};

async function refreshDeadlines(tx: Tx, platformId: string) {
  const calendar = await calendarOf(tx, platformId);
  const timed = and(eq(judicialOrders.platformId, platformId), isNotNull(judicialOrders.deadline));
  const orders = await tx
    .select()
    .from(judicialOrders)
    .where(timed)
    .orderBy(judicialOrders.id)
    .for('no key update');
  const moved = orders
    .map((order) => [order, deadlineOf(calendar, order)] as const)
    .filter(([order, deadline]) => deadline !== order.deadline);
  if (moved.length === 0) return null;
  const deadlines = JSON.stringify(Object.fromEntries(moved.map(([{ id }, deadline]) => [id, deadline])));
  await tx.execute(sql`
    update ${judicialOrders} set deadline = moved.value::date
      from json_each_text(${deadlines}::text::json) moved where ${judicialOrders.id} = moved.key::uuid`);
  return null;
}

export const calendarHandlers = ({ db, config }: Uses<'db' | 'config'>) =>
  ({
    async listCalendar({ platformId, query }) {
      const days = [...(await calendarOf(db, platformId)).values()].filter(({ day, name }) =>
        `${day} ${name}`.includes(query.q?.trim() ?? ''),
      );
      return pageOfList(
        days.sort((a, b) => b.day.localeCompare(a.day)),
        windowOf(config, query),
      );
    },

    setCalendarDays: ({
      platformId,
      body: { firstDay, lastDay = firstDay, name, isWorking = false },
      commit,
    }) =>
      commit(async (tx, audit) => {
        if (lastDay < firstDay || Date.parse(lastDay) - Date.parse(firstDay) >= MOST_DAYS * DAY)
          throw invalidAt('lastDay', WRONG_RANGE, { limit: MOST_DAYS });
        const set = { name: tidyName(name), isWorking };
        for (let day = firstDay; day <= lastDay; day = dayAfter(day)) {
          await tx
            .insert(calendarDays)
            .values({ platformId, day, ...set })
            .onConflictDoUpdate({ target: [calendarDays.platformId, calendarDays.day], set });
        }
        audit.subjects.push(firstDay, lastDay);
        return refreshDeadlines(tx, platformId);
      }),

    resetCalendarDay: ({ platformId, path: { day }, commit }) =>
      commit(async (tx, audit) => {
        await deleteRow(tx, calendarDays, eq(calendarDays.platformId, platformId), eq(calendarDays.day, day));
        audit.subjects.push(day);
        return refreshDeadlines(tx, platformId);
      }),
  }) satisfies Partial<Handlers>;
