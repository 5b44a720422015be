import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { inject } from 'vitest';
import { atEnd } from './scratch';

/** Without one, the tests use the embedded database. */
const SERVER_URL = inject('postgresUrl') ?? process.env.TEST_DATABASE_URL;

export const usesPostgres = Boolean(SERVER_URL);

async function administer(statement) {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A `DATABASE_URL` for one installation: a new database, or empty for the embedded one. */
export async function freshDatabaseUrl() {
  if (!usesPostgres) return '';
  const name = `test_${randomBytes(6).toString('hex')}`;
  await administer(`CREATE DATABASE ${name}`);
  atEnd(() => administer(`DROP DATABASE ${name} WITH (FORCE)`));
  return Object.assign(new URL(SERVER_URL), { pathname: name }).href;
}
