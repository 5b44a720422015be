// Drizzle's migrator applies every migration, in a transaction of its own. A restore must stop part-way, within its
// own transaction, so this replaces it. Applied migrations are still recorded in Drizzle's table.
import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { refuseUnfinishedDatabase } from '../backup/unfinished';
import { PATHS } from '../paths';
import { rawSqlOf, transact, type Db, type Tx } from './database';

export const knownMigrations = () => readMigrationFiles({ migrationsFolder: PATHS.migrations });

/** Oldest first. */
export async function appliedMigrations(tx: Tx) {
  const { rows } = await rawSqlOf(tx).executeSql(
    'select hash, created_at::float8 as "when" from drizzle.__drizzle_migrations order by created_at',
  );
  return rows as { hash: string; when: number }[];
}

/** Applies those that are newer than the database. */
export async function migrate(tx: Tx, migrations: MigrationMeta[]) {
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(
    sql`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
  );
  const level = (await appliedMigrations(tx)).at(-1)?.when ?? 0;
  for (const { sql: statements, hash, folderMillis } of migrations) {
    if (folderMillis <= level) continue;
    for (const statement of statements) await tx.execute(sql.raw(statement));
    await tx.execute(
      sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}

export const migrateToLatest = (db: Db) =>
  transact(db, async (tx) => {
    await refuseUnfinishedDatabase(tx);
    await migrate(tx, knownMigrations());
  });
