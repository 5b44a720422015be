import { describe, expect, test, vi } from 'vitest';
import * as proof from '#proof';
import { transact } from '../../src/server/db/database';
import { custodyLines, logCustodyHeads } from '../../src/server/modules/evidence/record/custody';
import { seal } from '../../src/server/modules/evidence/sealing/seal';
import { sequence, submitEntries } from '../../src/server/modules/log';
import { rootOf } from '../support/merkle';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, eventsOf } from '../support/replies';
import { digestsOf } from '../support/tools';

const platform = await startPlatform();
const { visitor, db, services } = platform;
const holder = await platform.addAccount();
const empty = await visitor.call('getChainInfo');
const key = proof.parseLogKey(empty.logKey);
const bytesOf = (hex) => Buffer.from(hex, 'hex');

async function readAll(id) {
  const all = [];
  for (let page = 1; ; page++) {
    const { list } = await visitor.call(id, { page, pageSize: 200 });
    if (list.length === 0) return all.reverse();
    all.push(...list);
  }
}

/** Checks every signed tree against one built from the published entries. */
async function audit() {
  const heads = (await readAll('listCheckpoints')).map(({ note }) => proof.openCheckpoint(note, key));
  const entries = await readAll('listLogEntries');
  expect(entries.map(({ index }) => index)).toEqual([...entries.keys()]);
  const leaves = entries.map(({ digest }) => bytesOf(digest));
  for (const { size, root } of heads) expect(root).toEqual(rootOf(leaves.slice(0, size)));
  return { heads, leaves, digests: entries.map(({ digest }) => digest) };
}

async function attestWhileOthersSeal(number) {
  const { id } = await holder.call('attestDigest', { name: 'Draft', ...digestsOf(String(number)) });
  await atOnce(2, () => seal(services, [id]));
  return holder.settled(id);
}

test('starts empty, and publishes its key in a trust file with a true fingerprint', async () => {
  expect(empty.chainCount).toBe(0);
  const { content, fingerprint } = await visitor.call('getTrust');
  expect([JSON.parse(content).logs, fingerprint]).toEqual([
    [{ key: empty.logKey }],
    digestsOf(content).sha256,
  ]);
});

describe('under concurrent sealing', () => {
  test('has each record once, with no gap or fork, and all its proofs verify', async () => {
    const records = [
      ...(await atOnce(5, attestWhileOthersSeal)),
      ...(await atOnce(20, attestWhileOthersSeal)),
    ];
    const { heads, leaves, digests } = await audit();
    expect(heads.length).toBeGreaterThan(1);
    for (const { id, proof: stated } of records) {
      expect(digests.filter((digest) => digest === stated.manifestSha256)).toHaveLength(1);
      expect(digests[stated.logIndex]).toBe(stated.manifestSha256);
      expect(await eventsOf(holder, id)).toEqual(['created', 'sealed', 'viewed']);
      expect((await holder.call('getAttestation', { id })).proof).toEqual(stated);
    }
    for (const [index, leaf] of leaves.entries()) {
      const { hashes, note } = proof.parseInclusionProof(
        (await visitor.call('getInclusionProof', { index })).proof,
      );
      expect(
        proof.verifyInclusion(proof.leafHash(leaf), index, hashes, proof.openCheckpoint(note, key)),
      ).toBe(true);
    }
    for (const older of heads) {
      const { hashes } = await visitor.call('getConsistencyProof', {
        from: older.size,
        to: heads.at(-1).size,
      });
      expect(proof.verifyConsistency(older, heads.at(-1), hashes.map(bytesOf))).toBe(true);
    }
  });

  test('takes more than one batch in order', async () => {
    const submitted = Array.from({ length: 1010 }, (_, number) => digestsOf(`entry ${number}`).sha256);
    await transact(db, (tx) => submitEntries(tx, submitted));
    await atOnce(3, () => sequence(services));
    const wanted = new Set(submitted);
    expect((await audit()).digests.filter((digest) => wanted.has(digest))).toEqual(submitted);
  });
});

test('a record outlasts a failure of the timestamp authority, and is not called sealed before', async () => {
  const stamp = vi.spyOn(services.authority, 'stamp').mockRejectedValue(new Error('No answer'));
  const { id, no } = await holder.call('attestDigest', { name: 'Late', ...digestsOf('late') });
  await expect(seal(services, [id])).rejects.toThrow('No answer');
  expect(await codeOf(holder.send('downloadPackage', { attestationNo: no }))).toBe('409 409302');
  expect(await codeOf(visitor.send('lookUpNumber', { no }))).toBe('404 404301');
  stamp.mockRestore();
  await seal(services, [id]);
  expect(await eventsOf(holder, id)).toEqual(['created', 'sealed', 'viewed']);
});

test('each changed custody head enters once', async () => {
  const { id } = await holder.attest('custody');
  const head = async () => digestsOf((await custodyLines(db, id)).at(-1)).sha256;
  const heads = [await head()];
  await atOnce(2, () => logCustodyHeads(services));
  await holder.call('setLabels', { id, labels: ['x'] });
  heads.push(await head());
  await logCustodyHeads(services);
  await logCustodyHeads(services);
  expect((await audit()).digests.filter((digest) => heads.includes(digest))).toEqual(heads);
});

test.each([
  ['getInclusionProof', { index: 2 ** 40 }],
  ['getConsistencyProof', { from: 1, to: 2 ** 40 }],
  ['getConsistencyProof', { from: 2, to: 1 }],
])('%s refuses %j', async (id, input) => {
  expect(await codeOf(visitor.send(id, input))).toBe('404 404201');
});
