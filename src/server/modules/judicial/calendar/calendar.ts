import { createRequire } from 'node:module';
import { eq } from 'drizzle-orm';
import type { CalendarDay } from '#generated/types';
import type { Db } from '../../../db/database';
import { calendarDays } from '../tables';

/** The State Council's yearly notices. A value reads `New Year's Day,元旦,1`. */
const PUBLISHED = createRequire(import.meta.url)('chinese-days/dist/chinese-days.json') as Record<
  'holidays' | 'workdays',
  Record<string, string>
>;

const builtIn = (days: Record<string, string>, isWorking: boolean) =>
  Object.entries(days).map(([day, names]): CalendarDay => ({
    day,
    isWorking,
    name: names.split(',')[1] ?? names,
    isEdited: false,
  }));

const BUILT_IN = [...builtIn(PUBLISHED.holidays, false), ...builtIn(PUBLISHED.workdays, true)];

export async function calendarOf(db: Db, platformId: string): Promise<Map<string, CalendarDay>> {
  const { day, isWorking, name } = calendarDays;
  const edited = await db
    .select({ day, isWorking, name })
    .from(calendarDays)
    .where(eq(calendarDays.platformId, platformId));
  return new Map(
    [...BUILT_IN, ...edited.map((row) => ({ ...row, isEdited: true }))].map((entry) => [entry.day, entry]),
  );
}
