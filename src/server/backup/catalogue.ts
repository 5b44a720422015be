// What the database says about itself, so that a new table is backed up without being named anywhere.
import { rawSqlOf, type Tx } from '../db/database';

export const query = async <Row>(tx: Tx, text: string, values?: unknown[]) =>
  (await rawSqlOf(tx).executeSql(text, values)).rows as Row[];

/** Names are quoted for SQL. */
export interface Table {
  name: string;
  columns: string[];
  types: string[];
}

export const listTables = (tx: Tx) =>
  query<Table>(
    tx,
    `select quote_ident(relname) as name,
            json_agg(quote_ident(attname) order by attname) as columns,
            json_agg(format_type(atttypid, atttypmod) order by attname) as types
       from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r'
        and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );

export const listForeignKeys = (tx: Tx) =>
  query<{ table: string; name: string; definition: string }>(
    tx,
    `select conrelid::regclass::text as "table", quote_ident(conname) as name, pg_get_constraintdef(oid) as definition
       from pg_constraint where connamespace = 'public'::regnamespace and contype = 'f' and conparentid = 0`,
  );

/** Sequences move outside transactions, so these are at least as far as any row of a snapshot. */
export const listSequences = (tx: Tx) =>
  query<{ name: string; value: string }>(
    tx,
    `select quote_ident(sequencename) as name, last_value::text as value
       from pg_sequences where schemaname = 'public' and last_value is not null`,
  );

export async function hasTables(tx: Tx) {
  const found = await query(
    tx,
    `select 1 from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where nspname in ('public', 'drizzle', 'pgboss') and relkind in ('r', 'p') limit 1`,
  );
  return found.length > 0;
}

/** Values travel as PostgreSQL's own text. This makes that text exact and the same on every server. */
export const useNeutralText = (tx: Tx) =>
  query(
    tx,
    `select set_config(name, value, true) from (values
       ('TimeZone', 'UTC'), ('DateStyle', 'ISO'), ('IntervalStyle', 'postgres'),
       ('bytea_output', 'hex'), ('extra_float_digits', '3'), ('statement_timeout', '0'),
       ('idle_in_transaction_session_timeout', '0')) as settings (name, value)`,
  );
