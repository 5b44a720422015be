import { sql, type AnyColumn } from 'drizzle-orm';

/** A value of its own for each row of one update, found by the row's `key`. */
export const perRow = (
  key: AnyColumn,
  column: AnyColumn,
  values: [string, string | number | Date | null][],
) =>
  sql`(${JSON.stringify(Object.fromEntries(values))}::text::jsonb ->> ${key}::text)::${sql.raw(column.getSQLType())}`;
