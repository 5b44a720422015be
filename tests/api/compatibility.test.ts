// What earlier releases made must go on opening. scripts/fixtures.ts adds a release's folder, which then never changes.
import { X509Certificate } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { ENTRY, parseTrust, sha256Hex } from '#proof';
import { certificates } from '../../src/server/modules/delivery/tables';
import { attestations } from '../../src/server/modules/evidence/tables';
import { emptyTarget } from '../support/backup';
import { runBin } from '../support/bin';
import { eventually } from '../support/eventually';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';

const RELEASES = join(import.meta.dirname, '../fixtures/releases');

describe.each(readdirSync(RELEASES))('release %s', (release) => {
  const pathOf = (name) => join(RELEASES, release, name);
  const { apiKey, records } = JSON.parse(readFileSync(pathOf('contents.json'), 'utf8'));

  test.each(records)('its package of $what verifies', async ({ no }) => {
    const trust = parseTrust(readFileSync(pathOf('trust.json')));
    expect(await verify(readFileSync(pathOf(`${no}.zip`)), trust)).toMatchObject({
      verdict: 'verified',
      faults: [],
    });
  });

  test('its backup restores, serves the same evidence, and seals more', async () => {
    const target = await emptyTarget();
    expect(await runBin(['restore', pathOf('backup.tar')], target)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('a new origin'),
    });
    const platform = await startPlatform(target);
    const holder = platform.withToken(apiKey);
    const issued = await platform.db.select().from(certificates);
    expect(issued).toHaveLength(records.length);
    const packageOf = ({ no }) => holder.call('downloadPackage', { attestationNo: no });
    const trust = await trustOf(platform);

    for (const record of records) {
      const bytes = await packageOf(record);
      expect(sha256Hex((await unpack(bytes))['manifest.json'])).toBe(record.manifestSha256);
      for (const one of [bytes, readFileSync(pathOf(`${record.no}.zip`))])
        expect((await verify(one, trust)).verdict).toBe('verified');
    }
    // Its evidence is read and indexed in the background.
    await eventually(async () =>
      expect((await holder.call('listAttestations', { q: '山间晨雾' })).list).toMatchObject([
        { no: records.find(({ what }) => what === 'a captured page').no },
      ]),
    );
    // A certificate that the release issued stays as it is, beside one edition in today's layout.
    for (const { attestationId: id, edition, pdf } of issued) {
      expect((await holder.call('downloadCertificate', { id, edition })).equals(pdf)).toBe(true);
      expect((await holder.call('getCertificate', { id })).edition).toBe(edition + 1);
    }
    // What a release sealed of the holder goes out with every share, so the holder must be shown it.
    for (const { no } of records) {
      const entries = Object.entries(await unpack(await packageOf({ no })));
      const [, report = '{}'] = entries.find(([path]) => path.endsWith('report.json')) ?? [];
      const [{ id }] = await platform.db.select().from(attestations).where(eq(attestations.no, no));
      expect((await holder.call('getDisclosure', { id })).networkAddress).toBe(
        JSON.parse(report).requestedBy?.address,
      );
    }
    expect((await verify(await packageOf(await holder.attest('new')), trust)).verdict).toBe('verified');

    // OpenSSL must find that a key made today was issued by the release's root.
    await platform.operator.call('rotateSigningKey', { purpose: 'timestamp' });
    const entries = await unpack(await packageOf(await holder.attest('under a new key')));
    const chain = Buffer.from(entries[ENTRY.timestampChain])
      .toString()
      .split(/(?=-----BEGIN)/);
    const [own, root] = chain.map((pem) => new X509Certificate(pem));
    expect([own.checkIssued(root), own.verify(root.publicKey)]).toEqual([true, true]);
  });
});
