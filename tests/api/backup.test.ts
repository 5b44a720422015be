import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { checkBackup } from '../../src/server';
import { writeBackup } from '../../src/server/backup/write';
import { transact } from '../../src/server/db/database';
import { logCustodyHeads } from '../../src/server/modules/evidence/record/custody';
import { positionOf, sequence, signedLog, submitEntries } from '../../src/server/modules/log';
import { PATHS } from '../../src/server/paths';
import {
  backupOf,
  emptyTarget,
  fileWith,
  LASTING,
  restoreInto,
  rowsOf,
  untilIndexed,
} from '../support/backup';
import { runBin } from '../support/bin';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atEnd, scratchFolder } from '../support/scratch';
import { shell } from '../support/tools';

const source = await startPlatform();
const { db, services } = source;
const data = ['--data', source.settings.YINZHENG_DATA];
const holder = await source.addAccount();
const CONTENT = randomBytes(1_300_000);
const record = await holder.attest(CONTENT, '合同 "a"\\b.bin');
await untilIndexed(source);
const invoiceFile = await source.operator.call('uploadInvoiceFile', { content: '%PDF-1.7 sealed\n%%EOF' });
// More than one fetch of rows.
await transact(db, async (tx) => {
  await submitEntries(
    tx,
    Array.from({ length: 250 }, () => randomBytes(32).toString('hex')),
  );
});
// Or the restored server would, and change the rows.
await logCustodyHeads(services);
await db.execute(sql`
  insert into pgboss.job (name, data, start_after)
  values ('mail', '{"kept": true}', '2999-01-01Z')`);

// As if a process had died between numbering this entry and signing the head.
const unsigned = (await transact(db, (tx) => submitEntries(tx, ['ab'.repeat(32)])))('ab'.repeat(32));
const dying = { ...services.keyring, log: { ...services.keyring.log, privateKey: undefined } };
await sequence({ db, keyring: dying }).catch(() => undefined);
const oldLog = await signedLog(services);

const rows = await rowsOf(source, LASTING);
const file = join(scratchFolder(), 'backup.tar');
const saved = await runBin(['backup', file, ...data]);
const later = await holder.attest('sealed after the backup');
const laterPackage = await holder.call('downloadPackage', { attestationNo: later.no });

describe('backup', () => {
  test("saves a running server in a tar file that is its owner's only", async () => {
    expect(saved).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Saved .* and 2 files/) });
    expect([statSync(file).mode & 0o077, readdirSync(dirname(file))]).toEqual([0, ['backup.tar']]);
    expect(shell(`tar -xOf ${file} master.key`)).toBe(readFileSync(join(data[1], 'master.key'), 'utf8'));
    expect(await runBin(['backup', file, ...data])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('never replaces'),
    });
  });

  test('does not hold up the server while its reader waits, and tidies up when the reader leaves', async () => {
    const stream = writeBackup(services);
    await stream.next();
    expect((await holder.attest('meanwhile')).status).toBe('collected');
    await stream.return();
    expect(readdirSync(services.scratchDir).filter((name) => name.startsWith('backup'))).toEqual([]);
  });

  test('never takes the room that the database needs', async () => {
    const config = { ...services.config, minFreeBytes: Number.MAX_SAFE_INTEGER };
    await expect(buffer(writeBackup({ ...services, config }))).rejects.toThrow('The disk is full');
  });

  test('names the files that the store has lost or damaged, and saves the rest', async () => {
    const upload = async (content) => (await holder.call('uploadFile', { name: 'a.txt', content })).id;
    const [lost, damaged] = [await upload('lost'), await upload('damaged')];
    const pathOf = (id) => join(data[1], 'blobs', id.slice(0, 2), id);
    rmSync(pathOf(lost));
    writeFileSync(pathOf(damaged), 'DAMAGED');
    const path = join(scratchFolder(), 'gaps.tar');
    expect(await runBin(['backup', path, ...data])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining(`${lost} was missing`),
    });
    expect((await checkBackup(path)).summary).toMatchObject({ missing: [lost], damaged: [damaged] });
  });
});

describe('restore', () => {
  test('refuses a backup that is damaged or cut anywhere, before it touches the target', async () => {
    const whole = readFileSync(file);
    const { length } = whole;
    const places = [0, 130, 600, 2100, 6000, length >> 1, length - 2500, length - 1500, length - 1];
    const broken = [
      ...places.map((at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1)),
      ...[...places, length - 1024, length - 2048].map((at) => whole.subarray(0, at)),
      Buffer.concat([whole.subarray(0, -2048), whole.subarray(-1024)]),
      Buffer.concat([whole, Buffer.alloc(512)]),
    ];
    const target = { YINZHENG_DATA: scratchFolder() };
    for (const bytes of broken)
      await expect(restoreInto(target, fileWith(bytes))).rejects.toThrow('damaged, cut short or not');
    await expect(restoreInto(target, fileWith(gzipSync(whole)))).rejects.toThrow('Unpack it');
    expect(readdirSync(target.YINZHENG_DATA).sort()).toEqual(['lock', 'yinzheng-scratch']);
  });

  test('refuses another master key, and a backup of a later release', async () => {
    const target = { YINZHENG_DATA: scratchFolder(), YINZHENG_MASTER_KEY: '0'.repeat(64) };
    await expect(restoreInto(target, file)).rejects.toThrow("not this backup's master key");
    await db.execute(sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9e15)`);
    const newer = await backupOf(source);
    await db.execute(sql`delete from drizzle.__drizzle_migrations where hash = 'later'`);
    await expect(restoreInto(target, newer)).rejects.toThrow('Restore it with that release or a later one');
  });

  describe('into a later release', () => {
    let target, restored;

    test('does not start after an interruption, and can be run again', async () => {
      const migrations = scratchFolder();
      cpSync(PATHS.migrations, migrations, { recursive: true });
      const journal = JSON.parse(readFileSync(join(migrations, 'meta/_journal.json'), 'utf8'));
      journal.entries.push({ tag: 'later', when: journal.entries.at(-1).when + 1 });
      writeFileSync(join(migrations, 'meta/_journal.json'), JSON.stringify(journal));
      writeFileSync(join(migrations, 'later.sql'), 'create table later as select no from attestations');
      const original = { ...PATHS };
      atEnd(() => Object.assign(PATHS, original));
      Object.assign(PATHS, { migrations });

      target = await emptyTarget();
      const full = { ...target, YINZHENG_MIN_FREE_BYTES: String(Number.MAX_SAFE_INTEGER) };
      await expect(restoreInto(full, file)).rejects.toThrow('The disk is full');
      await expect(startPlatform(target)).rejects.toThrow('A restore into this data folder did not finish');
      rmSync(join(target.YINZHENG_DATA, 'restoring'));
      await expect(startPlatform(target)).rejects.toThrow('A restore into this database did not finish');
      expect(existsSync(join(target.YINZHENG_DATA, 'master.key'))).toBe(false);

      await restoreInto(target, file);
      restored = await startPlatform(target);
    });

    test('brings back the rows, files, secrets and jobs, and migrates the rows on', async () => {
      const again = await rowsOf(restored, [...LASTING, 'later']);
      expect(again).toEqual({ ...rows, later: [`(${record.no})`] });
      const bytes = await restored
        .withToken(holder.token)
        .call('downloadPackage', { attestationNo: record.no });
      expect((await verify(bytes, await trustOf(source))).verdict).toBe('verified');
      expect(Object.values(await unpack(bytes)).some((entry) => entry.equals(CONTENT))).toBe(true);
      const sealedFile = ({ services }) => buffer(services.blobs.read(invoiceFile.id));
      expect(await sealedFile(restored)).toEqual(await sealedFile(source));
      const secret = services.keyring.vault.encrypt('secret', 'test');
      expect(String(restored.services.keyring.vault.decrypt(secret, 'test'))).toBe('secret');
      const kept = sql`select name, state, start_after = '2999-01-01Z' as waits from pgboss.job where data ->> 'kept' = 'true'`;
      expect((await restored.db.execute(kept)).rows).toMatchObject([{ state: 'created', waits: true }]);
    });

    test("keeps the database's own guards, and ends the original's command login", async () => {
      const guards = sql`
        select pg_get_constraintdef(oid) as guard from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace
        union all select tgname || tgenabled::text from pg_trigger where not tgisinternal order by 1`;
      expect((await restored.db.execute(guards)).rows).toEqual((await db.execute(guards)).rows);
      expect((await restored.withToken(source.token).send('getOverview')).status).toBe(401);
    });

    test('signs nothing more under the old origin', async () => {
      const { no } = await restored.operator.attest('sealed after the restore');
      const newLog = await signedLog(restored.services);
      expect(newLog.origin).not.toBe(oldLog.origin);
      expect((await positionOf(restored.db, unsigned)).log.id).toBe(newLog.id);
      const old = await restored.db.execute(sql`
        select size::int, (select max(size)::int from checkpoints where log_id = id) as signed,
               (select count(*)::int from log_nodes where log_id = id and level = 0) as leaves
          from logs where id = ${oldLog.id}`);
      expect(old.rows).toEqual([{ size: oldLog.size, signed: oldLog.size, leaves: oldLog.size }]);

      const trust = await trustOf(restored);
      const fresh = await restored.operator.call('downloadPackage', { attestationNo: no });
      for (const bytes of [fresh, laterPackage])
        expect((await verify(bytes, trust)).verdict).toBe('verified');
    });

    test('refuses a target that is in use or not empty', async () => {
      await expect(restoreInto(target, file)).rejects.toThrow('is in use');
      await restored.stop();
      await expect(restoreInto(target, file)).rejects.toThrow('holds an installation');
      rmSync(join(target.YINZHENG_DATA, 'identity'));
      await expect(restoreInto(target, file)).rejects.toThrow('The database has tables');
      expect(existsSync(join(target.YINZHENG_DATA, 'restoring'))).toBe(false);
    });
  });
});

test('`reopen` gives data that was put back by other means a new log', async () => {
  const copy = await startPlatform();
  const { no } = await copy.operator.attest('before the copy');
  const before = await signedLog(copy.services);
  expect(await runBin(['reopen'], copy.settings)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('in use'),
  });
  await copy.stop();
  expect(await runBin(['reopen'], copy.settings)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('a new origin'),
  });

  const again = await startPlatform(copy.settings);
  expect((await again.operator.attest('after')).proof.logOrigin).not.toBe(before.origin);
  const bytes = await again.operator.call('downloadPackage', { attestationNo: no });
  expect((await verify(bytes, await trustOf(again))).verdict).toBe('verified');
});
