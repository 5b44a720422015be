import { sql, type AnyColumn } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** The database or a transaction. */
export type Db = PgDatabase<PgQueryResultHKT>;

declare const inTransaction: unique symbol;

/** For writes that must commit together with others. Only `transact` makes one. */
export type Tx = Db & { [inTransaction]: true };

export interface RawSql {
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

export interface Database {
  db: Db;
  raw: RawSql;
  /** Runs set-up while no other process does. */
  alone<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Housekeeping that a database server would do by itself. */
  maintain?: () => Promise<void>;
  close(): Promise<void>;
}

const commitListeners = new WeakMap<Db, (() => void)[]>();

/** The embedded database has one connection. Inside `work`, use only `tx`, and never wait on the network. */
export async function transact<T>(db: Db, work: (tx: Tx) => Promise<T>): Promise<T> {
  const listeners: (() => void)[] = [];
  const result = await db.transaction((tx: Db) => {
    commitListeners.set(tx, listeners);
    return work(tx as Tx);
  });
  listeners.forEach((listener) => listener());
  return result;
}

export const afterCommit = (tx: Tx, listener: () => void) => void commitListeners.get(tx)?.push(listener);

/** The transaction's own connection, for pg-boss. Both drivers keep it in the same place. */
export function rawSqlOf(tx: Tx): RawSql {
  const { client } = (tx as unknown as { session: { client: { query: RawSql['executeSql'] } } }).session;
  return { executeSql: (text, values) => client.query(text, values) };
}

/** Locks a key until the transaction ends. For cases where no row exists yet that could be locked. */
export const advisoryLock = (tx: Tx, key: string) =>
  tx.execute(sql`select pg_advisory_xact_lock(hashtext(${key}))`);

/** The row of a statement that always returns one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}

export const idsOf = <Id>(rows: readonly { id: Id }[]) => rows.map(({ id }) => id);

/** For one update of many rows: gives `column` a value for each of `rows`, whose ids are matched against `key`. */
export function perRow<Row extends { id: string }>(
  key: AnyColumn,
  column: AnyColumn,
  rows: readonly Row[],
  valueOf: (row: Row) => string | number | Date | null,
) {
  const values = JSON.stringify(Object.fromEntries(rows.map((row) => [row.id, valueOf(row)])));
  return sql`(${values}::text::jsonb ->> ${key}::text)::${sql.raw(column.getSQLType())}`;
}

/** One statement takes a limited number of values. */
export function* inChunks<Item>(items: readonly Item[], size = 500) {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** A pattern for `ilike` that finds the text itself, wildcards and all. */
export const containing = (text: string) => `%${text.replace(/[\\%_]/g, '\\$&')}%`;
