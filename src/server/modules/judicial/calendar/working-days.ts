import { DAY } from '../../../time';

/** Days are `YYYY-MM-DD`. This holds those that differ from the ordinary week, and a few more. */
export type Calendar = ReadonlyMap<string, { isWorking: boolean }>;

/** The law alone gives more holidays than this, so a year with fewer has not been entered. */
const FEWEST_HOLIDAYS = 11;

export const dayAfter = (day: string) => new Date(Date.parse(day) + DAY).toISOString().slice(0, 10);

const isWorkingDay = (calendar: Calendar, day: string) =>
  calendar.get(day)?.isWorking ?? new Date(day).getUTCDay() % 6 !== 0;

/** The day that the count starts from does not count. */
export function addWorkingDays(calendar: Calendar, from: string, count: number): string {
  let day = from;
  for (let left = count; left > 0; left -= Number(isWorkingDay(calendar, day))) day = dayAfter(day);
  return day;
}

export function workingDaysBetween(calendar: Calendar, from: string, until: string): number {
  let count = 0;
  for (let day = dayAfter(from); day <= until; day = dayAfter(day))
    count += Number(isWorkingDay(calendar, day));
  return count;
}

export const knowsYearOf = (calendar: Calendar, day: string) =>
  [...calendar].filter(([other, { isWorking }]) => !isWorking && other.startsWith(day.slice(0, 4))).length >=
  FEWEST_HOLIDAYS;
