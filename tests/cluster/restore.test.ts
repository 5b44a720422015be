// From the embedded database and a folder to PostgreSQL and S3, and back.
import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { expect, test, vi } from 'vitest';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { startSeaweed } from '../../scripts/lib/seaweed.js';
import { logCustodyHeads } from '../../src/server/modules/evidence/record/custody';
import { backupOf, LASTING, restoreInto, rowsOf, untilIndexed } from '../support/backup';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atEnd, scratchFolder } from '../support/scratch';

const postgres = await startPostgres();
atEnd(postgres.stop);
const store = await startSeaweed();
atEnd(store.stop);

/** Its owner is no superuser, as on a managed server, and its defaults differ from the embedded database's. */
async function newDatabase(name) {
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(`create role ${name} login password '${name}'`);
  await client.query(`create database ${name} owner ${name}`);
  await client.query(`alter database ${name} set timezone = 'Asia/Shanghai'`);
  await client.end();
  return Object.assign(new URL(postgres.url), { username: name, password: name, pathname: name }).href;
}

const shared = {
  ...store.settings,
  DATABASE_URL: await newDatabase('first'),
  YINZHENG_TAKEOVER_SECONDS: '6',
};
const inNewFolder = (settings) => ({ ...settings, YINZHENG_DATA: scratchFolder() });
const YINZHENG_MASTER_KEY = randomBytes(32).toString('hex');

const source = await startPlatform({ DATABASE_URL: '', YINZHENG_MASTER_KEY });
const holder = await source.addAccount();
// The second takes more than one part of an S3 upload.
const records = [await holder.attest('small'), await holder.attest(randomBytes(17 * 1024 ** 2))];
await untilIndexed(source);
await logCustodyHeads(source.services);
const rows = await rowsOf(source, LASTING);
const file = await backupOf(source);
await source.stop();

async function expectAllVerified(platform) {
  const trust = await trustOf(platform);
  for (const { no } of records) {
    const bytes = await platform.withToken(holder.token).call('downloadPackage', { attestationNo: no });
    expect((await verify(bytes, trust)).verdict).toBe('verified');
  }
}

let first, second;

test('no machine starts on a database whose restore was interrupted', async () => {
  const full = {
    DATABASE_URL: shared.DATABASE_URL,
    YINZHENG_MIN_FREE_BYTES: String(Number.MAX_SAFE_INTEGER),
  };
  await expect(restoreInto(inNewFolder(full), file)).rejects.toThrow('The disk is full');
  await expect(startPlatform(inNewFolder(shared))).rejects.toThrow('did not finish');
});

test('an embedded installation restores to PostgreSQL and S3', async () => {
  const target = inNewFolder(shared);
  const { origin } = await restoreInto(target, file);
  first = await startPlatform(target);
  second = await startPlatform(inNewFolder({ ...shared, YINZHENG_MASTER_KEY }));
  expect(await rowsOf(first, LASTING)).toEqual(rows);
  records.push(await second.withToken(holder.token).attest('on the cluster'));
  await expectAllVerified(first);
  expect((await second.visitor.call('getChainInfo')).logKey).toContain(origin);
});

test('a database or a store that is in use is refused', async () => {
  await expect(restoreInto(inNewFolder(shared), file)).rejects.toThrow('The database has tables');
  const sameStore = { ...shared, DATABASE_URL: await newDatabase('second') };
  await expect(restoreInto(inNewFolder(sameStore), file)).rejects.toThrow('The store already holds');
});

test('keys that one server rotates under load reach the other, and every record verifies', async () => {
  const attesting = [first, second, first, second, second, second].map((platform, number) =>
    platform.withToken(holder.token).attest(`during rotation ${number}`),
  );
  for (const purpose of ['log', 'root', 'log', 'package'])
    await first.operator.call('rotateSigningKey', { purpose });
  records.push(...(await Promise.all(attesting)));
  await vi.waitFor(() => expect(second.services.keyring.package.id).toBe(first.services.keyring.package.id), {
    timeout: 60_000,
  });
  await expectAllVerified(second);
});

test('a backup that the cluster makes while it seals restores to the embedded database', async () => {
  const [backup] = await Promise.all([backupOf(second), first.withToken(holder.token).attest('meanwhile')]);
  const target = inNewFolder({ DATABASE_URL: '' });
  expect((await restoreInto(target, backup)).summary).toMatchObject({ missing: [], damaged: [] });
  await expectAllVerified(await startPlatform(target));
});
