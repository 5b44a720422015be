import { and, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgSelect } from 'drizzle-orm/pg-core';

const PAGE_ROWS = 500;

type RowOf<Query extends PgSelect> = Awaited<Query>[number];

/**
 * Reads any number of rows a page at a time, so that other requests get the database in between.
 * `keys` gives the order, by the rows' own field names. They must be unique together, and should lead an index.
 */
export async function* inPages<Query extends PgSelect>(
  select: () => Query,
  where: SQL | undefined,
  keys: Record<string, PgColumn>,
  size = PAGE_ROWS,
): AsyncGenerator<RowOf<Query>[]> {
  const columns = Object.values(keys);
  for (let after: SQL | undefined; ;) {
    const page: RowOf<Query>[] = await select()
      .where(and(where, after))
      .orderBy(...columns)
      .limit(size);
    if (page.length > 0) yield page;
    const last: Record<string, unknown> | undefined = page[size - 1];
    if (!last) return;
    const values = Object.entries(keys).map(([field, column]) => sql.param(last[field], column));
    after = sql`(${sql.join(columns, sql`, `)}) > (${sql.join(values, sql`, `)})`;
  }
}

export async function* mapPages<Row, Item>(
  pages: AsyncIterable<Row[]> | Iterable<Row[]>,
  describe: (rows: Row[]) => Item[] | Promise<Item[]>,
): AsyncGenerator<Item[]> {
  for await (const page of pages) yield await describe(page);
}

export async function allPages<Row>(pages: AsyncIterable<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of pages) rows.push(...page);
  return rows;
}
