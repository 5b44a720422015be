// One installation, started again under worse conditions.
import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import { isCopy, markOriginal } from '../../src/server/copy-mark';
import { layoutOf } from '../../src/server/data-folder';
import { keys, openKeyring } from '../../src/server/keyring';
import { signedLog } from '../../src/server/modules/log';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { codeOf } from '../support/replies';
import { scratchFolder } from '../support/scratch';

const first = await startPlatform({ YINZHENG_DATA: scratchFolder() });
const { settings } = first;
const keyFile = join(settings.YINZHENG_DATA, 'master.key');
const trust = await trustOf(first);
const { no, proof } = await first.operator.attest('acknowledged');
await first.stop();

const verdictFrom = async ({ operator }) =>
  (await verify(await operator.call('downloadPackage', { attestationNo: no }), trust)).verdict;

test.skipIf(process.platform === 'win32')('the master key is for its owner only', () => {
  expect(statSync(keyFile).mode & 0o777).toBe(0o600);
});

test('a wrong master key stops start-up', async () => {
  const wrong = { ...settings, YINZHENG_MASTER_KEY: '0'.repeat(64) };
  await expect(startPlatform(wrong)).rejects.toThrow('The master key does not open the keyring');
});

test('a missing master key stops start-up and is not made anew, and the setting can stand in', async () => {
  const YINZHENG_MASTER_KEY = readFileSync(keyFile, 'utf8').trim();
  renameSync(keyFile, `${keyFile}.away`);
  await expect(startPlatform(settings)).rejects.toThrow(`The master key ${keyFile} is missing`);
  const again = await startPlatform({ ...settings, YINZHENG_MASTER_KEY });
  expect([existsSync(keyFile), again.firstLogin, await trustOf(again)]).toEqual([false, undefined, trust]);
  await again.stop();
  renameSync(`${keyFile}.away`, keyFile);
});

test('another store is refused, with the name of the file that marks the right one', async () => {
  const blobs = join(settings.YINZHENG_DATA, 'blobs');
  renameSync(blobs, `${blobs}-away`);
  const { message } = await startPlatform(settings).catch((error) => error);
  expect(message).toContain('keeps its evidence in another store');
  rmSync(blobs, { recursive: true });
  renameSync(`${blobs}-away`, blobs);
  expect(existsSync(/(\S+) is missing/.exec(message)[1])).toBe(true);
});

test('a full disk refuses new evidence and still serves the old', async () => {
  const full = await startPlatform({ ...settings, YINZHENG_MIN_FREE_BYTES: String(Number.MAX_SAFE_INTEGER) });
  expect(await codeOf(full.operator.send('uploadFile', { name: 'a', content: 'a' }))).toBe('507 507001');
  expect(await full.operator.capture(SAMPLE_URL)).toMatchObject({
    status: 'failed',
    warnings: [{ code: 'diskFull' }],
  });
  expect(await verdictFrom(full)).toBe('verified');
  await full.stop();
});

describe.skipIf(settings.DATABASE_URL)('a data folder', () => {
  const folder = settings.YINZHENG_DATA;
  const markIn = (root) => layoutOf(root).copyMark;
  const copyTo = (target) => {
    cpSync(folder, target, { recursive: true, preserveTimestamps: true });
    return target;
  };
  /** The log that new evidence goes into. The old evidence must verify as before. */
  async function logOf(YINZHENG_DATA) {
    const started = await startPlatform({ ...settings, YINZHENG_DATA });
    const { logOrigin } = (await started.operator.attest(randomUUID())).proof;
    expect(await verdictFrom(started)).toBe('verified');
    const { list } = await started.operator.call('listMessages', { q: logOrigin });
    await started.stop();
    return { logOrigin, alerts: list.length };
  }
  const original = { logOrigin: proof.logOrigin, alerts: 0 };
  const another = { logOrigin: expect.not.stringContaining(proof.logOrigin), alerts: 1 };

  test('that was copied starts a new log, once, and one that was moved keeps its log', async () => {
    const copy = copyTo(scratchFolder());
    const reopened = await logOf(copy);
    expect([reopened, await logOf(copy)]).toEqual([another, reopened]);
    renameSync(folder, `${folder}-moved`);
    const moved = await logOf(`${folder}-moved`).finally(() => renameSync(`${folder}-moved`, folder));
    expect(moved).toEqual(original);
  });

  test('keeps its log on a kernel that gives the last change as the time of birth', async () => {
    const { stat } = files;
    const withoutBirth = vi.spyOn(files, 'stat').mockImplementation(async (...args) => {
      const stats = await stat(...args);
      return Object.assign(stats, { birthtimeNs: stats.ctimeNs });
    });
    syncBuiltinESMExports();
    onTestFinished(() => {
      withoutBirth.mockRestore();
      syncBuiltinESMExports();
    });
    const layout = layoutOf(scratchFolder());
    mkdirSync(layout.database);
    await markOriginal(layout);
    const copy = layoutOf(scratchFolder());
    cpSync(layout.database, copy.database, { recursive: true, preserveTimestamps: true });
    expect([await isCopy(layout, new Date()), await isCopy(copy, new Date())]).toEqual([false, true]);
  });

  test('that has no mark yet keeps its log, and its copy does not', async () => {
    rmSync(markIn(folder));
    expect([await logOf(copyTo(scratchFolder())), await logOf(folder)]).toEqual([another, original]);
  });

  test('whose files were overwritten with an earlier copy starts a new log', async () => {
    const earlier = readFileSync(markIn(folder));
    await logOf(folder);
    writeFileSync(markIn(folder), earlier);
    const reopened = await startPlatform(settings);
    expect((await signedLog(reopened.services)).origin).not.toBe(proof.logOrigin);
    await reopened.stop();
  });
});

test('a swapped or missing key is refused, and none is made', async () => {
  const { db, services } = await startPlatform(settings);
  const open = () => openKeyring(db, { setting: undefined, file: keyFile }, true);
  const keyCount = await db.$count(keys);
  const packageKey = eq(keys.purpose, 'package');
  await db.update(keys).set({ publicPart: services.keyring.link.publicPart }).where(packageKey);
  await expect(open()).rejects.toThrow('does not open the keyring');
  await db.delete(keys).where(packageKey);
  await expect(open()).rejects.toThrow('The database has no "package" key');
  expect(await db.$count(keys)).toBe(keyCount - 1);
});
