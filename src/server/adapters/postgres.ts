import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database } from '../db/database';
import { PATHS } from '../paths';
import { errorCode, StartupError } from '../startup-error';

export async function openPostgres(connectionString: string, logger: Logger): Promise<Database> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // Without listeners, a connection that the database drops would end the process.
  const report = (err: Error) => logger.warn({ err }, 'A database connection was lost');
  pool.on('connect', (client) => client.on('error', report)).on('error', () => undefined);
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || String(errorCode(error));
    throw new StartupError(`The database named by DATABASE_URL cannot be reached: ${reason}.`);
  }
  const db = drizzle({ client: pool, casing: 'snake_case' });
  await migrate(db, { migrationsFolder: PATHS.migrations });
  return { db, raw: { executeSql: (text, values) => pool.query(text, values) }, close: () => pool.end() };
}
