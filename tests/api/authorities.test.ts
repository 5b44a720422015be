import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { ENTRY, readTrust, toBytes } from '#proof';
import { readConfig } from '../../src/server';
import { createOutside } from '../../src/server/adapters/outside';
import { NO_SETTINGS } from '../../src/server/config';
import { startAuthority } from '../support/authority';
import { failedJobWith } from '../support/jobs';
import {
  checkOf,
  demanding,
  packageOf,
  partyWhen,
  proofOf,
  signedByOperator,
  vouchedBy,
} from '../support/outside';
import { trustOf, unpack, verify } from '../support/package';
import { textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { lacks, shell } from '../support/tools';

const configWith = (setting) => readConfig({ ...NO_SETTINGS, YINZHENG_TIMESTAMP_AUTHORITIES: setting });

describe.skipIf(lacks('openssl', 'pdftotext'))('outside authorities', async () => {
  const [alpha, beta] = [await startAuthority('Alpha'), await startAuthority('Beta', 'rsa:2048')];
  // As an operator who sets the clock back would seal it.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 50 * 3_600_000, shouldAdvanceTime: true });
  const before = await startPlatform();
  const old = await before.operator.attest('sealed before any authority was set');
  const oldPackage = await packageOf(before, old);
  await before.stop();
  vi.useRealTimers();
  const platform = await startPlatform({
    ...before.settings,
    YINZHENG_TIMESTAMP_AUTHORITIES: `${alpha.setting}, ${beta.setting}`,
  });
  const { operator } = platform;
  const trust = await trustOf(platform);

  test('each gives a token, which openssl and the verifier accept', async () => {
    const record = await operator.attest('both');
    expect((await vouchedBy(platform, record, 'Alpha', 'Beta')).timestampBy).toContain('self-issued');
    const bytes = await packageOf(platform, record);
    const report = await verify(bytes, demanding(trust, { timestamps: 2 }));
    expect([report.verdict, checkOf(report, 'authorities')]).toEqual([
      'verified',
      ['passed existedBy', 'passed existedBy', 'passed demandMet'],
    ]);

    writeFileSync(join(alpha.folder, 'it.zip'), bytes);
    const commands = (await unpack(bytes))[ENTRY.readme].toString().match(/(?<=^ {4})for .*/gm);
    expect(
      shell(`unzip -q it.zip -d it; cd it; ${commands.join('\n')}`, alpha.folder).match(/Verification: OK/g),
    ).toHaveLength(2);
  });

  test('sealing goes on while one is down, and its token comes later in a new edition', async () => {
    beta.answer = () => [503, 'down'];
    const record = await operator.attest('during an outage');
    await vouchedBy(platform, record, 'Alpha');
    await partyWhen(platform, 'Beta', {
      state: 'failing',
      backlog: 1,
      lastProblem: 'The authority answered HTTP 503',
    });
    await failedJobWith(platform, { problem: 'Beta: The authority answered HTTP 503' });
    const early = await packageOf(platform, record);
    expect(textOf((await unpack(early))[ENTRY.certificate])).not.toContain('Beta');

    const backAt = Math.floor(Date.now() / 1000) * 1000;
    beta.answer = undefined;
    const { outsideProofs, timestampAt } = await vouchedBy(platform, record, 'Alpha', 'Beta');
    const { time } = outsideProofs.find(({ party }) => party === 'Beta');
    expect(Date.parse(time)).toBeGreaterThanOrEqual(backAt);
    expect(timestampAt).toBe(record.proof.timestampAt);
    await partyWhen(platform, 'Beta', { state: 'working', backlog: 0 });

    const late = await packageOf(platform, record);
    const certificate = textOf((await unpack(late))[ENTRY.certificate]);
    for (const text of [`${time})Beta`, 'Edition2']) expect(certificate).toContain(text);
    const strict = demanding(trust, { timestamps: 2 });
    expect((await verify(early, trust)).verdict).toBe('verified');
    expect(await verify(early, strict)).toMatchObject({ verdict: 'unconfirmed', faults: [] });
    expect((await verify(late, strict)).verdict).toBe('verified');
  });

  test('one action stamps existing evidence, once', async () => {
    expect((await proofOf(platform, old)).independentParties).toEqual([]);
    expect(await operator.call('addMissingTimestamps')).toEqual({ waiting: 2 });
    await vouchedBy(platform, old, 'Alpha', 'Beta');
    expect(await operator.call('addMissingTimestamps')).toEqual({ waiting: 0 });
    expect((await verify(oldPackage, trust)).verdict).toBe('verified');
  });

  test('a backdated record shows its gap, which a trust file can refuse', async () => {
    const prompt = await operator.attest('prompt');
    await vouchedBy(platform, prompt, 'Alpha', 'Beta');
    const [backdated, honest] = [await packageOf(platform, old), await packageOf(platform, prompt)];
    const judged = async (bytes, given) => {
      const report = await verify(bytes, given);
      return [report.verdict, ...checkOf(report, 'delay')];
    };
    const strict = demanding(trust, { withinSeconds: 3600 });
    expect(await judged(backdated, trust)).toEqual(['verified', 'untrusted late']);
    expect(await judged(backdated, strict)).toEqual(['unconfirmed', 'unmet delay']);
    expect(await judged(oldPackage, strict)).toEqual(['unconfirmed', 'unmet delayUnknown']);
    expect([await judged(honest, trust), await judged(honest, strict)]).toEqual([
      ['verified'],
      ['verified', 'passed delay'],
    ]);
    expect(textOf((await unpack(backdated))[ENTRY.certificate])).toMatch(/proofis2d[12]h/);
    expect(readTrust(toBytes(JSON.stringify({ ...trust, requires: {} }))).problem.en).toContain(
      'unknown field, requires',
    );
  });

  test("a demand is not met by a repeated token, the platform's own, a stranger's or another record's", async () => {
    const entries = await unpack(await packageOf(platform, old));
    const second = async (tsr, pem) =>
      verify(
        await signedByOperator(platform, {
          ...entries,
          'proof/timestamp-2.tsr': tsr,
          'proof/timestamp-2.pem': pem,
        }),
        demanding(trust, { timestamps: 2 }),
      );
    expect((await second(entries['proof/timestamp-1.tsr'], entries['proof/timestamp-1.pem'])).verdict).toBe(
      'unconfirmed',
    );
    expect((await second(entries[ENTRY.timestamp], entries[ENTRY.timestampChain])).verdict).toBe(
      'unconfirmed',
    );
    const [stranger] = createOutside(configWith((await startAuthority('Stranger')).setting)).authorities;
    const stamp = (data) => stranger.stamp(data, new AbortController().signal);
    const [ofThis, ofOther] = [await stamp(entries[ENTRY.manifest]), await stamp(toBytes('other'))];
    expect((await second(ofThis.response, ofThis.chainPem)).verdict).toBe('unconfirmed');
    expect((await second(ofOther.response, ofOther.chainPem)).faults).toEqual([
      'authorities invalid proof/timestamp-2.tsr',
    ]);
  });

  test('a demand that could be overlooked makes the trust file unreadable', () => {
    expect(demanding(trust, { timestamp: 1 })).toBeUndefined();
    expect(demanding(trust, undefined)).toBeUndefined();
    const inOldFormat = toBytes(JSON.stringify({ ...trust, require: { timestamps: 1 } }));
    expect(readTrust(inOldFormat).problem.en).toContain('yinzheng-trust/2');
  });

  describe('a reply is refused', async () => {
    const odd = await startAuthority('Odd');
    const stamp = (answer, setting = odd.setting) => {
      odd.answer = answer;
      return createOutside(configWith(setting)).authorities[0].stamp(
        toBytes('data'),
        new AbortController().signal,
      );
    };
    const queryFor = (data) => {
      shell(`printf ${data} | openssl ts -query -sha256 -cert -out own`, odd.folder);
      return readFileSync(join(odd.folder, 'own'));
    };

    test.each([
      ['for other data', () => [200, odd.reply(queryFor('other'))], /other data/],
      ['to another request', () => [200, odd.reply(queryFor('data'))], /nonce/],
      ['under another root', (query) => [200, alpha.reply(query)], /no root/],
      ['that grants nothing', () => [200, odd.reply('nonsense')], /No timestamp was granted/],
      ['that is huge', () => [200, Buffer.alloc(300_000)], /too large/],
    ])('%s', (_what, answer, problem) => expect(stamp(answer)).rejects.toThrow(problem));

    test('that brings a root of its own', async () => {
      shell('cat root.pem >> middle.pem', odd.folder);
      await expect(stamp(undefined, `Odd|${odd.url}|${alpha.rootFile}`)).rejects.toThrow(/not a pinned one/);
    });

    test('without the password that the address carries', async () => {
      const guard = (_query, { headers }) =>
        headers.authorization === `Basic ${btoa('me:p@ss')}` ? undefined : [401, ''];
      await expect(stamp(guard)).rejects.toThrow(/401/);
      expect((await stamp(guard, odd.setting.replace('//', '//me:p%40ss@'))).time).toBeInstanceOf(Date);
    });
  });

  test.each([
    [`Alpha|${alpha.url}`, /field is missing/],
    [`Alpha|ftp://127.0.0.1|${alpha.rootFile}`, /not http/],
    [`Alpha|${alpha.url}|${alpha.folder}/middle.pem`, /no root/],
    [`${alpha.setting},${alpha.setting}`, /used twice/],
  ])('a wrong setting stops start-up (%#)', (setting, problem) =>
    expect(() => configWith(setting)).toThrow(problem),
  );
});

test.skipIf(lacks('openssl'))('more old records than one step takes are all asked for, by jobs', async () => {
  const silent = await startAuthority('Silent');
  silent.answer = () => [503, 'down'];
  const earlier = await startPlatform();
  await earlier.operator.attest('old');
  await earlier.db.execute(sql`
    insert into attestations select (json_populate_record(model, json_build_object('id', gen_random_uuid(), 'no', n))).*
    from attestations as model, generate_series(1, 2100) as n`);
  await earlier.stop();

  const platform = await startPlatform({
    ...earlier.settings,
    YINZHENG_TIMESTAMP_AUTHORITIES: silent.setting,
  });
  const enqueue = vi.spyOn(platform.services.jobs, 'enqueue');
  expect(await platform.operator.call('addMissingTimestamps')).toEqual({ waiting: 2101 });
  await partyWhen(platform, 'Silent', { backlog: 2101 });
  expect(enqueue.mock.calls.filter(([, name]) => name === 'backfill-timestamps')).toHaveLength(2);
});
