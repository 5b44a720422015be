import { attempt } from './attempt';

/**
 * Instants for a range of the reader's own days (`YYYY-MM-DD`). The last day counts,
 * so `before` is the start of the day after it.
 */
export function dayRange(firstDay: string, lastDay: string): { from: string; before: string } {
  const end = new Date(`${lastDay}T00:00:00`);
  // The next midnight, even if the last day began at 01:00 because the clocks changed.
  end.setHours(24);
  return { from: new Date(`${firstDay}T00:00:00`).toISOString(), before: end.toISOString() };
}

export const isTimeZone = (timeZone: string) => attempt(() => dayIn(timeZone)) !== undefined;

/** Gives an instant's `YYYY-MM-DD` in that zone. */
export function dayIn(timeZone: string) {
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  return (instant: Date) => format.format(instant);
}
