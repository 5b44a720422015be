// What most handlers do with one row. A row that the conditions leave out is "not found".
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { PgColumn, PgInsertValue, PgTable, PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { only, type Db, type Tx } from '../db/database';
import { orNotFound } from './errors';

type Conditions = (SQL | undefined)[];
type Row<Table extends PgTable> = Table['$inferSelect'];

const select = (db: Db, table: PgTable, where: Conditions) =>
  db
    .select()
    .from(table)
    .where(and(...where));

const update = (db: Db, table: PgTable, set: object, where: Conditions) =>
  db
    .update(table)
    .set(set)
    .where(and(...where))
    .returning();

export const findRow = async <Table extends PgTable>(
  db: Db,
  table: Table,
  ...where: Conditions
): Promise<Row<Table>> => orNotFound(await select(db, table, where));

export const lockRow = async <Table extends PgTable>(
  tx: Tx,
  table: Table,
  ...where: Conditions
): Promise<Row<Table>> => orNotFound(await select(tx, table, where).for('no key update'));

export const insertRow = async <Table extends PgTable>(
  db: Db,
  table: Table,
  values: PgInsertValue<Table>,
): Promise<Row<Table>> => only<Row<PgTable>>(await db.insert<PgTable>(table).values(values).returning());

export const updateRow = async <Table extends PgTable>(
  db: Db,
  table: Table,
  set: PgUpdateSetSource<Table>,
  ...where: Conditions
): Promise<Row<Table>> => orNotFound(await update(db, table, set, where));

/** Resolves to null, which is what a deletion answers. */
export async function deleteRow(db: Db, table: PgTable, ...where: Conditions) {
  orNotFound(
    await db
      .delete(table)
      .where(and(...where))
      .returning(),
  );
  return null;
}

/** Changes a status. Undefined if the row is in none of the statuses `from`, so of two changes that race, one wins. */
export const moveRow = async <Table extends PgTable & Record<'id' | 'status', PgColumn>>(
  db: Db,
  table: Table,
  id: string,
  { from, to }: { from: Row<Table>['status'][]; to: Row<Table>['status'] },
  set: Partial<Row<Table>>,
): Promise<Row<Table> | undefined> =>
  (await update(db, table, { ...set, status: to }, [eq(table.id, id), inArray(table.status, from)]))[0];

type OnWire<Value> = Value extends null ? undefined : Value extends Date ? string : Value;

/** These columns as a reply has them: a time is an ISO string, and null is left out. */
export function fieldsOf<Source, Key extends keyof Source>(row: Source, ...keys: Key[]) {
  const onWire = (value: unknown) => (value instanceof Date ? value.toISOString() : (value ?? undefined));
  return Object.fromEntries(keys.map((key) => [key, onWire(row[key])])) as {
    [One in Key]-?: OnWire<Source[One]>;
  };
}
