import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Database } from '../db/database';
import { migrateToLatest } from '../db/migrations';
import { errorCode, StartupError } from '../startup-error';

/** Drizzle does not give a connection back if its `begin` fails, so each restart of the database would use some up. */
function dropLostConnections(pool: pg.Pool, logger: Logger) {
  const inUse = new WeakSet<pg.PoolClient>();
  pool.on('acquire', (client) => inUse.add(client)).on('release', (_error, client) => inUse.delete(client));
  // Without these listeners, a connection that the database drops would end the process.
  pool
    .on('error', () => undefined)
    .on('connect', (client) =>
      client.on('error', (err) => {
        logger.warn({ err }, 'A database connection was lost');
        if (!inUse.has(client)) return;
        client.release(err);
        client.release = () => undefined;
      }),
    );
}

export async function openPostgres(
  connectionString: string,
  max: number,
  logger: Logger,
  prepare = migrateToLatest,
): Promise<Database> {
  const pool = new pg.Pool({ connectionString, max, connectionTimeoutMillis: 10_000, keepAlive: true });
  dropLostConnections(pool, logger);
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const reason = (error instanceof Error && error.message) || String(errorCode(error));
    throw new StartupError(`The database named by DATABASE_URL cannot be reached: ${reason}.`);
  }

  /** The lock goes with its connection, so a process that dies holding it blocks nobody. */
  async function alone<Result>(work: () => Promise<Result>) {
    const client = await pool.connect();
    try {
      await client.query("SELECT pg_advisory_lock(hashtext('yinzheng start-up'))");
      return await work();
    } finally {
      client.release(true);
    }
  }

  const db = drizzle({ client: pool, casing: 'snake_case' });
  await alone(() => prepare(db)).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });
  return {
    db,
    raw: { executeSql: (text, values) => pool.query(text, values) },
    alone,
    close: () => pool.end(),
  };
}
