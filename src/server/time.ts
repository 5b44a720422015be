export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const fromNow = (milliseconds: number) => new Date(Date.now() + milliseconds);

const BEIJING_OFFSET_MS = 8 * HOUR;

/** `2026-03-01 17:30:00`. Money goes by Beijing's clock, wherever the server stands. */
export const beijingTime = (instant: Date) =>
  new Date(instant.getTime() + BEIJING_OFFSET_MS).toISOString().slice(0, 19).replace('T', ' ');

export const beijingDay = (instant = new Date()) => beijingTime(instant).slice(0, 10);

/** The first moment of this month in Beijing, or of one that many months earlier. */
export function beijingMonthStart(monthsAgo = 0): Date {
  const now = fromNow(BEIJING_OFFSET_MS);
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsAgo) - BEIJING_OFFSET_MS);
}
