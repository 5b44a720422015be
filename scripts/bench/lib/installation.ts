import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { sealDigest, userOf } from './api';
import { folder, serve } from './product';
import { addRecords, addUsers, type Sql } from './records';

export interface Place {
  data: string;
  settings: Record<string, string>;
  /** For the embedded database, only while no server runs. */
  withSql: <Result>(work: (sql: Sql) => Promise<Result>) => Promise<Result>;
}

async function connected<Result>(url: string, work: (sql: Sql) => Promise<Result>) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await work(async <Row>(text: string) => (await client.query(text)).rows as Row[]);
  } finally {
    await client.end();
  }
}

export async function onPostgres(serverUrl: string, name: string): Promise<Place & { url: string }> {
  await connected(serverUrl, (sql) => sql(`create database ${name}`));
  const url = new URL(`/${name}`, serverUrl).href;
  return {
    url,
    data: join(folder, name),
    settings: { DATABASE_URL: url },
    withSql: (work) => connected(url, work),
  };
}

export function embedded(name: string): Place {
  const data = join(folder, name);
  return {
    data,
    settings: {},
    async withSql(work) {
      const { PGlite } = await import('@electric-sql/pglite');
      const client = await PGlite.create(join(data, 'database'));
      return work(async <Row>(text: string) => (await client.query<Row>(text)).rows).finally(() =>
        client.close(),
      );
    },
  };
}

export const randomDigest = () => randomBytes(32).toString('hex');

/** A running server that holds this many records. */
export async function install(
  { data, settings, withSql }: Place,
  count: number,
  addTexts?: Parameters<typeof addRecords>[2],
) {
  // The scrub would report the loaded records, which have no files and no timestamps.
  const start = () =>
    serve({ ...settings, YINZHENG_TRUSTED_PROXIES: '127.0.0.1', YINZHENG_SCRUB_SECONDS: '0' }, data);
  async function startAndSeal() {
    const server = await start();
    await sealDigest(userOf(server.url, 0), randomDigest());
    return server;
  }
  await (await start()).stop();
  await withSql(addUsers);
  if (count > 0) {
    await (await startAndSeal()).stop();
    await withSql((sql) => addRecords(sql, count, addTexts));
  }
  return { ...(await startAndSeal()), count };
}
