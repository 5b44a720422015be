import { max, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { pgSchema } from 'drizzle-orm/pg-core';
import { bigCount } from '../../../db/columns';
import { only, type Db } from '../../../db/database';
import { PATHS } from '../../../paths';
import { ok, problem, warning, type Result } from './finding';

/** Drizzle's own table. It applies each migration that is later than the last one here. */
const applied = pgSchema('drizzle').table('__drizzle_migrations', { createdAt: bigCount() });

export async function checkMigrations(db: Db, wasSetUp: boolean): Promise<Result> {
  const { exists } = only(
    await db
      .select({ exists: sql<boolean>`to_regclass('drizzle.__drizzle_migrations') is not null` })
      .from(sql`(select 1) one`),
  );
  const last = exists ? only(await db.select({ at: max(applied.createdAt) }).from(applied)).at : null;
  if (last === null)
    return wasSetUp
      ? problem(
          'The database is empty, though this data folder has been used before.',
          'Check DATABASE_URL, or restore the database from a backup.',
        )
      : warning('The database is empty.', 'The first `yinzheng serve` sets it up.');

  const known = readMigrationFiles({ migrationsFolder: PATHS.migrations }).map(
    ({ folderMillis }) => folderMillis,
  );
  if (last > Math.max(...known))
    return problem(
      'A later version of Yinzheng has migrated the database.',
      'Upgrade Yinzheng on this machine.',
    );
  const pending = known.filter((at) => at > last).length;
  return pending > 0
    ? warning(
        `The database lacks ${pending} of ${known.length} migrations.`,
        'Make a backup. The next start applies them.',
      )
    : ok(`All ${known.length} migrations are applied.`);
}
