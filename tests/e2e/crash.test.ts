import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseTrust, toBytes, verifyConsistency, verifyPackage } from '../../src/proof';
import { createDigester } from '../../src/server';
import { serveBin, spawnBin } from '../support/bin';
import { createClient } from '../support/client';
import { atEnd, folderOnDisk, scratchFolder } from '../support/scratch';
import { startSite } from '../support/site';

const SEED = 20_190_101;
const pauses = (numRuns, max) => fc.sample(fc.noBias(fc.integer({ min: 0, max })), { seed: SEED, numRuns });
const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 2 });
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const fromHex = (text) => Buffer.from(text, 'hex');

const data = join(folderOnDisk(), 'data');
const baseEnv = { TMPDIR: scratchFolder() };

/** All that any server on this folder has told a client. */
const told = { uploads: new Map(), records: new Map(), checkpoints: new Map() };

async function start(env = {}) {
  const server = await serveBin(data, { ...baseEnv, ...env });
  const { token } = JSON.parse(readFileSync(join(data, 'server.json'), 'utf8'));
  return { ...server, ...createClient(server.url, { authorization: `Bearer ${token}` }) };
}

async function everyRow(server, operation) {
  const rows = [];
  for (let page = 1; ; page++) {
    const { list } = await server.call(operation, { page, pageSize: 200 });
    if (list.length === 0) return rows;
    rows.push(...list);
  }
}

async function noteCheckpoints(server) {
  for (const { size, root } of (await server.call('listCheckpoints')).list) {
    expect(told.checkpoints.get(size) ?? root, `the root at size ${size}`).toBe(root);
    told.checkpoints.set(size, root);
  }
}

/** The upload's id is the idempotency key, so a client may ask again when it got no answer. */
async function attestUpload(server, id) {
  const { list } = await server.call(
    'attestFiles',
    { fileIds: [id] },
    { headers: { 'idempotency-key': id } },
  );
  told.records.set(list[0].id, told.uploads.get(id));
  told.uploads.delete(id);
}

async function attestRandomFile(server, bytes) {
  const content = randomBytes(bytes);
  const { id } = await server.call('uploadFile', { name: 'evidence.bin', content });
  told.uploads.set(id, sha256(content));
  await attestUpload(server, id);
}

/** Repeats `work` until the connection fails. Any other failure is the test's. */
async function untilCutOff(work) {
  try {
    for (;;) await work();
  } catch (error) {
    if (!(error instanceof TypeError && error.cause)) throw error;
  }
}

async function verifiedReport(server, { no }) {
  const trust = parseTrust(toBytes((await server.call('getTrust')).content));
  const zip = await server.call('downloadPackage', { attestationNo: no });
  const read = async (offset, length) => new Uint8Array(zip.subarray(offset, offset + length));
  const report = await verifyPackage({ size: zip.length, read }, { trust, createDigester });
  expect(report.verdict, no).toBe('verified');
  return report;
}

async function expectSealedOnce(server, id) {
  const record = await server.settled(id);
  expect(record.status).toBe('collected');
  expect(record.custody.filter(({ event }) => event === 'sealed')).toHaveLength(1);
  const report = await verifiedReport(server, record);
  const entries = await everyRow(server, 'listLogEntries');
  expect(entries.filter(({ digest }) => digest === report.manifestSha256)).toHaveLength(1);
  return report.manifest;
}

async function expectOneUnbrokenLog(server) {
  await noteCheckpoints(server);
  const size = Math.max(...told.checkpoints.keys());
  const indexes = (await everyRow(server, 'listLogEntries')).map(({ index }) => index);
  expect(indexes.reverse().slice(0, size)).toEqual([...Array(size).keys()]);
  const last = { size, root: fromHex(told.checkpoints.get(size)) };
  for (const [from, root] of told.checkpoints) {
    const { hashes } = await server.call('getConsistencyProof', { from, to: size });
    expect(
      verifyConsistency({ size: from, root: fromHex(root) }, last, hashes.map(fromHex)),
      `size ${from}`,
    ).toBe(true);
  }
}

async function expectNothingLost() {
  const server = await start();
  for (const id of [...told.uploads.keys()]) await attestUpload(server, id);
  for (const [id, digest] of told.records)
    expect((await expectSealedOnce(server, id)).files[0].sha256).toBe(digest);
  told.records.clear();
  await expectOneUnbrokenLog(server);
  return server;
}

test('a first start that is killed again and again still ends in a working platform', async () => {
  const milestones = ['yinzheng-scratch/database/global', 'database', 'master.key', 'identity', 'blobs'];
  for (const [step, pause] of pauses(milestones.length, 40).entries()) {
    const { child, stop, output } = spawnBin(['serve', '--data', data, '--port', '0']);
    await until(() => existsSync(join(data, milestones[step])) || child.exitCode !== null);
    await sleep(pause);
    await stop('SIGKILL');
    expect(child.signalCode, output.stderr).toBe('SIGKILL');
  }
  const server = await start();
  await expectSealedOnce(server, (await server.attest('MARK-FIRST')).id);
  await server.stop();
});

test('kills during uploads and sealing lose nothing, repeat nothing and never fork the log', async () => {
  let server = await start();
  const before = (await server.call('listRightsConfirmations')).total;
  for (const pause of pauses(8, 250)) {
    const acknowledged = told.records.size;
    const clients = Promise.all([
      ...[100, 3_000_000].map((bytes) => untilCutOff(() => attestRandomFile(server, bytes))),
      untilCutOff(() => noteCheckpoints(server).then(() => sleep(10))),
    ]);
    await Promise.race([clients, until(() => told.records.size > acknowledged)]);
    await sleep(pause);
    await server.stop('SIGKILL');
    await clients;
    server = await start();
  }
  await server.stop('SIGKILL');

  const expected = before + told.records.size + told.uploads.size;
  server = await expectNothingLost();
  expect((await server.call('listRightsConfirmations')).total).toBe(expected);
  expect(readdirSync(join(data, 'yinzheng-scratch'))).toEqual([]);
  await server.stop();
});

test('a killed capture is finished once, and one that is killed every time fails once', async () => {
  const [site, stuck] = await Promise.all([startSite(), startSite()]);
  [site, stuck].forEach(({ close }) => atEnd(close));
  const env = { YINZHENG_ALLOW_HOSTS: `${site.host},${stuck.host}` };
  const visits = ({ requests }) => requests.filter((path) => path === '/slow').length;

  let server = await start(env);
  const queue = async ({ url }) =>
    (await server.call('createCaptures', { urls: [`${url}/slow`] })).list[0].id;
  const doomed = await queue(stuck);
  let survivor;
  for (const round of [1, 2, 3]) {
    await until(() => visits(stuck) >= round);
    if (round === 3) {
      survivor = await queue(site);
      await site.slowRequested;
    }
    await server.stop('SIGKILL');
    server = await start(env);
  }
  site.release();

  expect((await expectSealedOnce(server, survivor)).source.title).toBe('慢速页面');
  expect(await server.settled(doomed)).toMatchObject({
    status: 'failed',
    warnings: [{ code: 'interrupted' }],
  });
  expect(visits(stuck)).toBe(3);
  expect((await server.call('listCaptures')).total).toBe(2);
  await expectOneUnbrokenLog(server);
  await server.stop();
  const left = [baseEnv.TMPDIR, join(data, 'yinzheng-scratch')].flatMap((folder) => readdirSync(folder));
  expect(left.filter((name) => /playwright|browser/.test(name))).toEqual([]);
});

// This also shows that the embedded database syncs each commit, which no kill can.
test('when the disk fails a sync, the server acknowledges nothing more and exits', async () => {
  const failingDisk = `import fs from 'node:fs';
    process.on('SIGUSR2', () => {
      fs.fsyncSync = () => { throw Object.assign(new Error('EIO'), { code: 'EIO' }); };
      console.log('MARK-FAILING');
    });`;
  const server = await start({
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(failingDisk)}`,
  });
  await attestRandomFile(server, 100);
  server.child.kill('SIGUSR2');
  await until(() => server.output.stdout.includes('MARK-FAILING'));

  await expect(attestRandomFile(server, 100)).rejects.toThrow('fetch failed');
  expect(await server.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/The database has stopped: could not fsync/),
  });
  await (await expectNothingLost()).stop();
});
