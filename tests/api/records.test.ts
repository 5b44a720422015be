// What a holder does with sealed evidence, and what outsiders may learn of it.
import { eq } from 'drizzle-orm';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parseCustody } from '#proof';
import { certificates } from '../../src/server/modules/delivery/tables';
import { attestations } from '../../src/server/modules/evidence/tables';
import { purgeDeleted } from '../../src/server/privacy/personal-data';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, eventsOf, OK } from '../support/replies';
import { digestsOf } from '../support/tools';

const platform = await startPlatform();
const { visitor, db, services } = platform;
const holder = await platform.addAccount();
const change = ({ id }, values) => db.update(attestations).set(values).where(eq(attestations.id, id));

afterEach(() => vi.useRealTimers());

describe('lists', async () => {
  const client = await platform.addAccount();
  const a = await client.attest('a', '合同.txt', { name: 'A', labels: [' 甲案 ', '甲案', '乙案'] });
  const b = await client.attest('b', 'b.txt', { name: 'B', labels: ['甲案'], remark: '100% Sure' });
  const c = await client.settled((await client.call('attestDigest', { name: 'C', ...digestsOf('c') })).id);
  for (const [day, record] of [a, b, c].entries())
    await change(record, { createdAt: new Date(`2026-03-0${day + 1}`) });

  test.each([
    [{}, 'CBA'],
    [{ sortType: 'ascend' }, 'ABC'],
    [{ pageSize: 2, page: 2 }, 'A', 3],
    [{ page: 9 }, '', 3],
    [{ type: 'hash' }, 'C'],
    [{ status: 'failed' }, ''],
    [{ outcome: 'partial' }, ''],
    [{ label: '甲案' }, 'BA'],
    [{ q: '合同' }, 'A'],
    [{ q: 'sure' }, 'B'],
    [{ q: '%' }, 'B'],
    [{ q: '\\' }, ''],
    [{ q: a.no.replaceAll('-', ' ').toLowerCase() }, 'A'],
    [{ createdFrom: '2026-03-02T08:00:00+08:00', createdBefore: '2026-03-03T00:00:00Z' }, 'B'],
    [{ deleted: true }, ''],
  ])('%j gives "%s"', async (...[query, names, count = names.length]) => {
    for (const id of ['listAttestations', 'listRightsConfirmations']) {
      const { list, total } = await client.call(id, query);
      expect([list.map(({ name }) => name).join(''), total]).toEqual([names, count]);
    }
  });

  test('keep captures apart, and count labels', async () => {
    expect((await client.call('listCaptures')).total).toBe(0);
    expect((await client.call('listLabels')).list).toEqual([
      { label: '甲案', count: 2 },
      { label: '乙案', count: 1 },
    ]);
  });
});

test("a main account sees its sub-account's evidence, under both names", async () => {
  const sub = await platform.addAccount({
    role: 'subAccount',
    parentId: holder.account.id,
    displayName: '助理',
  });
  const { id } = await sub.attest('by the assistant');
  expect(await holder.call('getAttestation', { id })).toMatchObject({
    holderName: '示例律师事务所',
    actorName: '助理',
  });
});

test('a new name makes a new edition, and changes nothing that was sealed', async () => {
  const { id, no, proof } = await holder.attest('editions');
  const firsts = await atOnce(3, () => holder.call('downloadCertificate', { id }));
  expect(new Set(firsts.map((pdf) => digestsOf(pdf).sha256)).size).toBe(1);
  await holder.call('setLabels', { id, labels: ['丙案'] });
  expect((await holder.call('getCertificate', { id })).edition).toBe(1);
  await holder.call('updateRightsConfirmation', { id, name: '新名称' });
  const { queryUrl, ...second } = await holder.call('getCertificate', { id });
  expect([queryUrl, second]).toMatchObject([undefined, { edition: 2, name: '新名称', proof }]);
  expect((await holder.call('downloadCertificate', { id, edition: 1 })).equals(firsts[0])).toBe(true);
  expect(await codeOf(holder.send('downloadCertificate', { id, edition: 3 }))).toBe('404 404303');
  const report = await verify(
    await holder.call('downloadPackage', { attestationNo: no }),
    await trustOf(platform),
  );
  expect(report).toMatchObject({ verdict: 'verified', manifestSha256: proof.manifestSha256 });
});

test('every listed download is there, and custody records each, even at once', async () => {
  const { id, no } = await holder.attest('downloads');
  const { list } = await holder.call('listDownloads', { id });
  expect(list.map(({ kind }) => kind)).toEqual(['package', 'certificate', 'timestamp', 'file']);
  const headers = { 'x-auth-token': holder.token };
  const sizes = await atOnce(
    4,
    async (at) => (await (await fetch(platform.url + list[at].path, { headers })).blob()).size,
  );
  expect(sizes.slice(1)).toEqual(list.slice(1).map(({ bytes }) => bytes));
  await atOnce(2, () => holder.call('updateRightsConfirmation', { id, remark: 'the same' }));
  const entries = await unpack(await holder.call('downloadPackage', { attestationNo: no }));
  expect(parseCustody(entries['proof/custody.jsonl'].toString()).map(({ event }) => event)).toEqual([
    ...['created', 'sealed', 'viewed', ...Array(4).fill('downloaded')],
    ...['edited', 'downloaded'],
  ]);
});

test('a signed link opens one path, for five minutes, while its login lasts', async () => {
  const client = await platform.addAccount();
  const [one, two] = [await client.attest('one'), await client.attest('two')];
  const { url, expiresAt } = await client.call('getTimestampLink', { ano: one.no });
  const ticket = new URL(url, platform.url).searchParams.get('ticket');
  const open = async (ano, given = ticket) =>
    (await visitor.send('downloadTimestamp', { ano, ticket: given })).status;
  expect([await open(one.no), await open(two.no)]).toEqual([200, 401]);
  for (const wrong of ['x', `x.${9e15}.x`, ticket.replace('.', '.9')])
    expect(await open(one.no, wrong)).toBe(401);
  expect((await visitor.send('downloadPackage', { attestationNo: one.no, ticket })).status).toBe(401);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(expiresAt) });
  expect(await open(one.no)).toBe(401);
  vi.useRealTimers();
  await client.call('signOut');
  expect(await open(one.no)).toBe(401);
  expect(platform.logLines.join()).not.toContain(ticket);
});

describe('deletion', () => {
  test('closes the downloads until it is undone, and happens once', async () => {
    const { id, no, files } = await holder.attest('undo');
    expect(await atOnce(6, () => codeOf(holder.send('deleteAttestation', { id })))).toEqual(
      Array(6).fill(OK),
    );
    expect((await holder.call('listAttestations', { q: no })).total).toBe(0);
    expect((await holder.call('listAttestations', { q: no, deleted: true })).total).toBe(1);
    expect(await codeOf(holder.send('downloadPackage', { attestationNo: no }))).toBe('409 409304');
    expect(await codeOf(holder.send('setLabels', { id, labels: ['x'] }))).toBe('409 409304');
    await purgeDeleted(db);
    await platform.sweepBlobs();
    await holder.call('restoreAttestation', { id });
    expect(String(await holder.call('getFile', { id: files[0].id }))).toBe('undo');
    expect(await eventsOf(holder, id)).toEqual(['created', 'sealed', 'viewed', 'deleted', 'restored']);
  });

  test('in the end removes the files, but not the proof or another copy', async () => {
    const [gone, twin] = [await holder.attest('twin'), await holder.attest('twin')];
    const { id, no, proof } = gone;
    await holder.call('getCertificate', { id });
    await holder.call('deleteAttestation', { id });
    await change(gone, { purgeAt: new Date(0) });
    expect(await codeOf(holder.send('restoreAttestation', { id }))).toBe('409 409301');
    await purgeDeleted(db);
    await platform.sweepBlobs();
    expect(await codeOf(holder.send('getAttestation', { id }))).toBe('404 404301');
    expect(await services.blobs.size(gone.files[0].id)).toBeUndefined();
    expect(await db.$count(certificates, eq(certificates.attestationId, id))).toBe(0);
    expect(await visitor.call('lookUpNumber', { no })).toMatchObject({ filesKept: false, proof });
    expect(String(await holder.call('getFile', { id: twin.files[0].id }))).toBe('twin');
  });
});

describe('public look-ups', async () => {
  const { id, no, proof, sha256, sm3 } = await holder.attest('private', 'private.txt', {
    onBehalfOf: '委托人',
  });
  const shown = { no, type: 'file', holderName: '示***', outcome: 'complete', filesKept: true, proof };

  test('by number show the proof and nothing more', async () => {
    expect(await visitor.call('lookUpNumber', { no: no.toLowerCase(), id })).toEqual(shown);
    expect(await codeOf(visitor.send('lookUpNumber', { no, id: holder.account.id }))).toBe('404 404301');
  });

  test('by any digest hide the number too', async () => {
    const list = [{ ...shown, no: `${no.slice(0, 8)}-*****-*****-*****` }];
    for (const digest of [sha256, sm3.toUpperCase(), proof.manifestSha256]) {
      expect(await visitor.call('lookUpDigest', { digest })).toEqual({ list, total: 1 });
    }
  });

  test('find nothing of another platform, nor a mere upload', async () => {
    await platform.addPlatform({ id: 'other' });
    expect(await codeOf(visitor.send('lookUpNumber', { no, notaryId: 'other' }))).toBe('404 404301');
    expect((await visitor.call('lookUpDigest', { digest: sha256, notaryId: 'other' })).total).toBe(0);
    const upload = await holder.call('uploadFile', { name: 'a', content: 'never attested' });
    expect((await visitor.call('lookUpDigest', { digest: upload.sha256 })).total).toBe(0);
  });
});
