import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { userOf } from './api';
import { randomDigest } from './installation';

const CONCURRENCY = 16;
const ROUND_MS = 5000;

/** Each lane repeats its step for one round. Resolves to the number of steps. */
async function repeat(lanes: (() => Promise<unknown>)[]) {
  const end = performance.now() + ROUND_MS;
  let steps = 0;
  await Promise.all(
    lanes.map(async (step) => {
      for (; performance.now() < end; steps++) await step();
    }),
  );
  return steps;
}

async function perSecond(work: () => Promise<number>) {
  const start = performance.now();
  return (1000 * (await work())) / (performance.now() - start);
}

export const plainCommitRate = (pool: pg.Pool) =>
  perSecond(() =>
    repeat(
      Array.from(
        { length: CONCURRENCY },
        () => () => pool.query('insert into plain (digest) values ($1)', [randomDigest()]),
      ),
    ),
  );

export async function openPlainTable(connectionString: string) {
  const pool = new pg.Pool({ connectionString, max: CONCURRENCY, idleTimeoutMillis: 0 });
  const { rowCount } = await pool.query(
    "select from pg_settings where name in ('fsync', 'synchronous_commit') and setting = 'on'",
  );
  if (rowCount !== 2) throw new Error('The database must sync every commit');
  await pool.query('create table if not exists plain (id bigserial primary key, digest text not null)');
  return pool;
}

const usersOf = (url: string) => Array.from({ length: CONCURRENCY }, (_, index) => userOf(url, index + 1));

/** About the least that a signed-in request can do. */
export const bareRequestRate = (url: string) =>
  perSecond(() => repeat(usersOf(url).map((user) => () => user('listLabels', {}))));

/** The clock runs until the last accepted digest is `collected`. */
export function sealingRate(url: string) {
  const users = usersOf(url);
  const createdFrom = new Date().toISOString();
  return perSecond(async () => {
    const accepted = await repeat(
      users.map((user) => () => user('attestDigest', { name: 'Bench', sha256: randomDigest() })),
    );
    const deadline = Date.now() + 120_000;
    for (const user of users) {
      // `collected` is the only way on from `uploading` for a free digest.
      while ((await user('listAttestations', { status: 'uploading', createdFrom, pageSize: 1 })).total > 0) {
        if (Date.now() > deadline) throw new Error('Digests were not sealed within two minutes');
        await sleep(50);
      }
    }
    return accepted;
  });
}
