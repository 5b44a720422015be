import { plainLine, truncate } from '#rules/format';

/** A claim as one line that is fit to show. Values that are not text are left out. */
export function claimOf(values: unknown[], maxLength = 200): string | undefined {
  const line = values.filter((value) => typeof value === 'string').join(' ');
  return truncate(plainLine(line.trim()), maxLength) || undefined;
}
