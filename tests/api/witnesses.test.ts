import {
  createHash,
  createPublicKey,
  generateKeyPairSync,
  sign,
  verify as verifySignature,
} from 'node:crypto';
import { eq, gt, gte, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import * as proof from '#proof';
import { cosignatures } from '../../src/server/modules/independence/tables';
import { checkpoints, logEntries, logNodes, logs } from '../../src/server/modules/log/tables';
import { serveOnLoopback } from '../support/authority';
import { eventually } from '../support/eventually';
import {
  checkOf,
  demanding,
  enter,
  openOtherLog,
  packageOf,
  partyWhen,
  proofOf,
  signedByOperator,
  vouchedBy,
} from '../support/outside';
import { trustOf, unpack, verify } from '../support/package';
import { checkDatabase } from '../../src/server/modules/operations';
import { startPlatform } from '../support/platform';

const NAME = 'witness.test/one';
const sha256 = (...parts) =>
  createHash('sha256')
    .update(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .digest();

/** A log of the test's own, with trees of one and two leaves. */
function toyLog(origin) {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const key = { origin, publicKey: publicKey.export({ type: 'spki', format: 'der' }).subarray(-32) };
  const note = (size, root) =>
    proof.signCheckpoint({ size, root }, key, (body) => sign(null, body, privateKey));
  return { key: proof.encodeLogKey(key), note };
}
const [toy, raced] = [toyLog('toy.test/log'), toyLog('raced.test/log')];
const [a, b, c] = ['a', 'b', 'c'].map((leaf) => sha256([0], leaf));

const unwitnessed = await startPlatform();
const early = await unwitnessed.operator.attest('sealed before there was a witness');
const earlyPackage = await packageOf(unwitnessed, early);
const retired = await openOtherLog(unwitnessed);
await enter(retired, 'the last entry of a retired log');
const { logKeys, witnessing: own } = await unwitnessed.operator.call('getIndependence');
await unwitnessed.stop();

const witness = await startPlatform({
  YINZHENG_WITNESS_NAME: NAME,
  YINZHENG_WITNESSED_LOGS: [...logKeys, toy.key, raced.key].join(),
});
const { key: witnessKey, address } = (await witness.operator.call('getIndependence')).witnessing;

async function add(body) {
  const response = await fetch(`${witness.url}${address}/add-checkpoint`, {
    method: 'POST',
    body: Buffer.from(body),
  });
  return [response.status, await response.text(), response.headers.get('content-type')];
}

/** Stands between the two, so that a test can cut the line or change a reply. */
let meddle;
const line = await serveOnLoopback((body) => (meddle ?? add)(body));
const platform = await startPlatform({
  ...unwitnessed.settings,
  YINZHENG_WITNESSES: `${witnessKey}|${line}`,
  YINZHENG_WITNESS_SECONDS: '0',
});
const trust = await trustOf(platform);

const conflictsOf = async ({ operator }, origin) =>
  (await operator.call('getIndependence')).conflicts.filter((one) => one.origin === origin);
const alertsOf = async ({ operator }) =>
  (await operator.call('listMessages')).list.filter(({ path }) => path === '/admin/independence');

describe('as a witness', () => {
  const [one, two] = [toy.note(1, a), toy.note(2, sha256([1], a, b))];
  const grown = (hash, note) => `old 1\n${hash.toString('base64')}\n\n${note}`;

  test('it cosigns in the C2SP form', async () => {
    const [status, text] = await add(`old 0\n\n${one}`);
    const [, name, encoded] = /^— (\S+) (\S+)\n$/.exec(text);
    const [bytes, typedKey] = [Buffer.from(encoded, 'base64'), Buffer.from(witnessKey.slice(-44), 'base64')];
    expect([status, name, typedKey[0], bytes.length]).toEqual([200, NAME, 4, 76]);
    expect(bytes.subarray(0, 4)).toEqual(sha256(`${NAME}\n`, typedKey).subarray(0, 4));
    const message = `cosignature/v1\ntime ${bytes.readBigUInt64BE(4)}\ntoy.test/log\n1\n${a.toString('base64')}\n`;
    const key = createPublicKey({
      format: 'jwk',
      key: { kty: 'OKP', crv: 'Ed25519', x: typedKey.subarray(1).toString('base64url') },
    });
    expect(verifySignature(null, Buffer.from(message), key, bytes.subarray(12))).toBe(true);
  });

  test.each([
    ['nothing', 400, ''],
    ['nonsense', 400, 'old x\n\nnote'],
    ['too many hashes', 400, `old 1\n${`${b.toString('base64')}\n`.repeat(64)}\n${two}`],
    ['an old size past the checkpoint', 400, `old 3\n\n${two}`],
    ['an unknown log', 404, `old 0\n\n${toyLog('other.test/log').note(1, a)}`],
    ['another key', 403, `old 0\n\n${toyLog('toy.test/log').note(1, c)}`],
    ['a stale old size', 409, `old 0\n\n${two}`],
    ['a proof where none belongs', 422, grown(b, one)],
    ['the same checkpoint again', 200, `old 1\n\n${one}`],
  ])('it answers %s with %i, and reports nothing', async (_what, status, body) => {
    expect((await add(body))[0]).toBe(status);
    expect(await conflictsOf(witness, 'toy.test/log')).toEqual([]);
  });

  test('it refuses and keeps a wrong proof, a fork and a rollback', async () => {
    expect((await add(grown(c, two)))[0]).toBe(422);
    expect((await add(grown(b, two)))[0]).toBe(200);
    const forked = toy.note(2, sha256([1], a, c));
    for (const body of [`old 2\n\n${forked}`, `old 1\n\n${one}`, `old 0\n\n${one}`]) {
      expect(await add(body)).toEqual([409, '2\n', 'text/x.tlog.size']);
    }
    const conflicts = await conflictsOf(witness, 'toy.test/log');
    expect(conflicts.map(({ kind }) => kind).sort()).toEqual(['fork', 'inconsistent', 'rollback']);
    expect(conflicts[0]).toMatchObject({ kind: 'fork', heldNote: two, offeredNote: forked });
    expect(await alertsOf(witness)).toHaveLength(3);
  });

  test('of rival histories sent at once, it cosigns one', async () => {
    const answers = await Promise.all([a, b, c].map((root) => add(`old 0\n\n${raced.note(1, root)}`)));
    expect(answers.map(([status]) => status).sort()).toEqual([200, 409, 409]);
  });
});

describe('as a log', () => {
  test('earlier evidence and every other log of the installation get witnessed', async () => {
    await vouchedBy(platform, early, NAME);
    await partyWhen(platform, NAME, { state: 'working', backlog: 0 });
    const { witnessing } = await witness.operator.call('getIndependence');
    expect(witnessing.logs.find(({ origin }) => origin === retired.origin).size).toBe(1);
  });

  test('a trust file can demand witnesses', async () => {
    const bytes = await packageOf(platform, early);
    const strict = demanding(trust, { witnesses: 1 });
    const report = await verify(bytes, strict);
    expect([report.verdict, checkOf(report, 'witnesses')]).toEqual([
      'verified',
      ['passed witnessTrusted', 'passed demandMet'],
    ]);
    expect((await verify(earlyPackage, trust)).verdict).toBe('verified');
    expect((await verify(earlyPackage, strict)).verdict).toBe('unconfirmed');
    expect((await verify(bytes, { ...strict, witnesses: [] })).verdict).toBe('unconfirmed');
  });

  test('a cosignature counts once, and only for what its checkpoint holds', async () => {
    const entries = await unpack(await packageOf(platform, early));
    const [PROOF, KEY] = ['proof/witness-1.tlog-proof', 'proof/witness-1.vkey'];
    const twice = {
      ...entries,
      'proof/witness-2.tlog-proof': entries[PROOF],
      'proof/witness-2.vkey': entries[KEY],
    };
    expect(
      (await verify(await signedByOperator(platform, twice), demanding(trust, { witnesses: 2 }))).verdict,
    ).toBe('unconfirmed');

    const later = await platform.operator.attest('later');
    await vouchedBy(platform, later, NAME);
    const ofLater = await unpack(await packageOf(platform, later));
    const cosignature = entries[PROOF].toString().match(/— witness.*\n/)[0];
    for (const forged of [entries[PROOF], ofLater[proof.ENTRY.inclusionProof] + cosignature]) {
      const report = await verify(await signedByOperator(platform, { ...ofLater, [PROOF]: forged }), trust);
      expect(report.faults).toEqual([`witnesses invalid ${PROOF}`]);
    }
  });

  test('a false cosignature is not kept, and a lost reply is made good', async () => {
    meddle = async (body) => [200, (await add(body))[1].replace(NAME, 'someone.else')];
    const record = await platform.operator.attest('while replies are garbled');
    await partyWhen(platform, NAME, {
      state: 'failing',
      lastProblem: expect.stringContaining('no valid cosignature'),
    });
    expect((await proofOf(platform, record)).independentParties).toEqual([]);
    meddle = undefined;
    await vouchedBy(platform, record, NAME);
    expect(await alertsOf(platform)).toEqual([]);
  });

  test('one that is rolled back and written anew is refused, and both operators are told', async () => {
    const { db, services } = platform;
    const { logOrigin: origin } = await platform.visitor.call('getChainInfo');
    // The hourly entry of custody chains would change the sizes.
    await db.execute(sql`update attestations set custody_logged = true`);
    const base = await enter(services, 'kept');
    await enter(services, 'lost 1', 'lost 2');
    await partyWhen(platform, NAME, { backlog: 0 });
    await db.transaction(async (tx) => {
      await tx.delete(cosignatures).where(gt(cosignatures.size, base));
      await tx.delete(checkpoints).where(gt(checkpoints.size, base));
      await tx.delete(logEntries).where(gte(logEntries.index, base));
      await tx.delete(logNodes).where(sql`(${logNodes.index} + 1) * 2 ^ ${logNodes.level} > ${base}`);
      await tx.update(logs).set({ size: base }).where(eq(logs.origin, origin));
    });

    for (const kind of ['rollback', 'fork', 'inconsistent']) {
      await enter(services, kind);
      for (const [side, refusedBy] of [
        [platform, NAME],
        [witness, undefined],
      ]) {
        await eventually(async () => {
          const conflict = (await conflictsOf(side, origin)).find((one) => one.kind === kind);
          expect([conflict?.heldSize, conflict?.refusedBy]).toEqual([base + 2, refusedBy]);
        });
      }
    }
    for (const side of [platform, witness])
      expect((await alertsOf(side)).filter(({ text }) => text.en.includes(origin))).toHaveLength(3);
    await partyWhen(platform, NAME, { state: 'failing' });
    expect(await checkDatabase(services)).toContainEqual(
      expect.objectContaining({ status: 'problem', advice: expect.stringContaining('yinzheng reopen') }),
    );
    expect((await witness.operator.call('getIndependence')).witnessing.logs[0]).toMatchObject({
      origin,
      size: base + 2,
    });
  });

  test('it does not take itself for a witness', async () => {
    await platform.stop();
    const alone = await startPlatform({ ...unwitnessed.settings, YINZHENG_WITNESSES: `${own.key}|${line}` });
    await partyWhen(alone, own.key.split('+')[0], {
      state: 'failing',
      lastProblem: expect.stringContaining('our own'),
    });
    expect(await conflictsOf(alone, logKeys[0].split('+')[0])).toHaveLength(3);
  });
});
