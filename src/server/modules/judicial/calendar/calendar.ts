import { createRequire } from 'node:module';
import { eq } from 'drizzle-orm';
import type { CalendarDay } from '#generated/types';
import type { Db } from '../../../db/database';
import { beijingDay, DAY } from '../../../time';
import { calendarDays } from '../tables';
import { knowsYearOf } from './working-days';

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

/** A due date can lie this far ahead, and the State Council's notice comes out in November. */
const LOOK_AHEAD_MS = 60 * DAY;

/** This year, or the next once it is near, if its holidays are not known. */
export async function missingHolidayYear(db: Db, platformId: string, today = beijingDay()) {
  const calendar = await calendarOf(db, platformId);
  const ahead = new Date(Date.parse(today) + LOOK_AHEAD_MS).toISOString();
  const unknown = [today, ahead].find((day) => !knowsYearOf(calendar, day));
  return unknown === undefined ? undefined : Number(unknown.slice(0, 4));
}
