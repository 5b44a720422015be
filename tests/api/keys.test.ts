import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { sha256Hex, toBytes } from '#proof';
import { transact } from '../../src/server/db/database';
import { newBareKey, openKeyring } from '../../src/server/keyring';
import { replaceKeys } from '../../src/server/modules/keys/replace';
import {
  logEntries,
  logs,
  positionOf,
  sequence,
  signedLog,
  submitEntries,
} from '../../src/server/modules/log';
import { runBin } from '../support/bin';
import { trustOf, unpack, verify } from '../support/package';
import { signaturesOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { codeOf } from '../support/replies';
import { scratchFolder } from '../support/scratch';
import { lacks, shell } from '../support/tools';

const platform = await startPlatform({ YINZHENG_TAKEOVER_SECONDS: '3' });
const { operator, db, services, settings } = platform;
const data = ['--data', settings.YINZHENG_DATA];

const rotate = async (purpose) => (await operator.call('rotateSigningKey', { purpose })).list;
const packageOf = ({ no }) => operator.call('downloadPackage', { attestationNo: no });
const newPackage = async (content) => packageOf(await operator.attest(content));
async function submit(text) {
  const digest = sha256Hex(toBytes(text));
  const idOf = await transact(db, (tx) => submitEntries(tx, [digest]));
  return idOf(digest);
}
/** As another process holds it. */
const otherKeyring = () => openKeyring(db, { file: join(settings.YINZHENG_DATA, 'master.key') }, true);

async function expectVerified(bytes, trust) {
  const { verdict, checks } = await verify(bytes, trust);
  expect([verdict, checks.filter(({ status }) => ['failed', 'untrusted'].includes(status))]).toEqual([
    'verified',
    [],
  ]);
}

test('after every key is rotated, old and new packages verify with the new trust file', async () => {
  const record = await operator.attest('before');
  const [old, oldTrust] = [await packageOf(record), await trustOf(platform)];
  const before = (await operator.call('listSigningKeys')).list;

  expect((await rotate('root')).map(({ purpose }) => purpose).sort()).toEqual([
    'certificate',
    'root',
    'timestamp',
  ]);
  for (const purpose of ['timestamp', 'certificate', 'log', 'package', 'link'])
    expect(await rotate(purpose)).toMatchObject([{ purpose }]);

  const { list } = await operator.call('listSigningKeys');
  const inUse = list.filter(({ retiredAt }) => !retiredAt);
  expect([list.length, inUse.length]).toEqual([14, 6]);
  expect(inUse.filter((key) => before.some(({ fingerprint }) => fingerprint === key.fingerprint))).toEqual(
    [],
  );

  const [fresh, trust] = [await newPackage('after'), await trustOf(platform)];
  for (const bytes of [old, await packageOf(record), fresh]) await expectVerified(bytes, trust);
  await expectVerified(old, oldTrust);
  expect((await verify(fresh, oldTrust)).verdict).toBe('unknownSigner');
  const entries = await unpack(fresh);
  expect(String(entries['proof/tsa-chain.pem'])).toBe(services.keyring.timestamp.publicPart);
  expect(String(entries['proof/log.vkey'])).toContain(inUse.find(({ purpose }) => purpose === 'log').name);
});

test("the old log's head is signed before its key is retired", async () => {
  const entry = await submit('numbered, and then the process died');
  const dying = { ...services.keyring, log: { ...services.keyring.log, privateKey: undefined } };
  await expect(sequence({ ...services, keyring: dying })).rejects.toThrow();
  const old = await signedLog(services);

  await rotate('log');
  const { log, checkpoint } = await positionOf(db, entry);
  expect([log.id, checkpoint.size]).toEqual([old.id, log.size]);
  expect((await signedLog(services)).origin).not.toBe(old.origin);
});

test('a process that has not heard of a rotation adds nothing to the retired log', async () => {
  const stale = await otherKeyring();
  const old = await signedLog(services);
  await rotate('log');
  const entry = await submit('after the rotation');
  await sequence({ ...services, keyring: stale });

  expect((await positionOf(db, entry)).log.id).toBe((await signedLog(services)).id);
  expect(await db.select({ size: logs.size }).from(logs).where(eq(logs.id, old.id))).toEqual([
    { size: old.size },
  ]);
});

test('rotations that race with sequencers leave every entry with a proof', async () => {
  const keyring = await otherKeyring();
  const enter = async (number) => {
    await submit(`race ${number}`);
    await sequence({ ...services, keyring });
  };
  await Promise.all([enter(1), rotate('log'), enter(2), enter(3), rotate('log'), enter(4)]);
  for (const { id } of await db.select().from(logEntries)) {
    const { index, checkpoint } = await positionOf(db, id);
    expect(checkpoint.size).toBeGreaterThan(index);
  }
});

test("a running server takes up another process's key by itself", async () => {
  const keyring = await otherKeyring();
  const [id] = await transact(db, (tx) => replaceKeys(tx, keyring, () => ({ link: newBareKey() })));
  await vi.waitFor(() => expect(services.keyring.link.id).toBe(id), { timeout: 60_000 });
});

test("only the data folder's own command login reaches keys and backups", async () => {
  const signedIn = await platform.addAccount({ role: 'operator' });
  const otherFolder = await platform.addAccount({ role: 'operator', kind: 'command' });
  const calls = {
    listSigningKeys: {},
    rotateSigningKey: { purpose: 'log' },
    importSigningKey: { certificatePem: 'a', privateKeyPem: 'b' },
    makeBackup: {},
  };
  for (const caller of [signedIn, otherFolder]) {
    for (const [id, input] of Object.entries(calls))
      expect(await codeOf(caller.send(id, input)), id).toBe('403 403901');
  }
});

describe.skipIf(lacks('openssl', 'pdfsig'))("an operator's own certificate", () => {
  const folder = scratchFolder();
  const issue = (name, key, extra = '') =>
    shell(
      `openssl req -x509 -nodes -newkey ${key} -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${extra}`,
      folder,
    );
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const CURVE = 'ec -pkeyopt ec_paramgen_curve:P-256';

  test('signs new certificates, and outlasts a new root', async () => {
    issue('Issuer', CURVE);
    issue('Operator', 'rsa:2048', '-CA Issuer.pem -CAkey Issuer.key -addext keyUsage=nonRepudiation');
    shell('cat Operator.pem Issuer.pem Operator.key > chain.pem', folder);
    const files = ['--certificate', join(folder, 'chain.pem'), '--key', join(folder, 'Operator.key')];
    expect(await runBin(['keys', 'import', ...files, ...data])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^certificate .* in use until .* CN=Operator\n$/),
    });
    expect(services.keyring.certificate.publicPart).not.toContain('PRIVATE');
    expect((await rotate('root')).map(({ purpose }) => purpose).sort()).toEqual(['root', 'timestamp']);

    const bytes = await newPackage('under my own name');
    await expectVerified(bytes, await trustOf(platform));
    expect(signaturesOf((await unpack(bytes))['certificate.pdf'])).toEqual([
      { signer: 'Operator', isValid: true, isWhole: true },
    ]);
  });

  test('is refused with the reason if it cannot sign, and the key in use stays', async () => {
    issue('Good', CURVE);
    issue('Weak', 'rsa:1024');
    issue('Cipher', CURVE, '-addext keyUsage=keyAgreement');
    const { id } = services.keyring.certificate;
    for (const [certificate, key, reason] of [
      ['Good.key', 'Good.key', 'cannot be read'],
      ['Good.pem', 'Cipher.key', 'does not belong'],
      ['Weak.pem', 'Weak.key', '2,048 bits'],
      ['Cipher.pem', 'Cipher.key', 'does not allow signing'],
    ]) {
      const input = { certificatePem: read(certificate), privateKeyPem: read(key) };
      const { body } = await operator.send('importSigningKey', input, {
        headers: { 'accept-language': 'en' },
      });
      expect(body.errorMessage).toContain(reason);
    }
    expect(services.keyring.certificate.id).toBe(id);
  });
});

test('the command rotates and lists, and makes no installation of a mistyped folder', async () => {
  const [rotated, mistyped] = await Promise.all([
    runBin(['keys', 'rotate', 'package', ...data]),
    runBin(['keys', 'list', '--data', join(scratchFolder(), 'typo')]),
  ]);
  expect(rotated).toMatchObject({ code: 0, stderr: expect.stringContaining('The trust file has changed') });
  expect(mistyped).toMatchObject({ code: 2, stderr: expect.stringContaining('holds no installation') });
  const { stdout } = await runBin(['keys', 'list', '--json', ...data]);
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).id).toBe(services.keyring.package.id);
});
