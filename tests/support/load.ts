// Users who go on working while the platform fails under them, and what must be true afterwards.
import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { verifyConsistency } from '../../src/proof';
import { createClient } from './client';
import { trustOf, verify } from './package';
import { digestsOf } from './tools';

const PRICES = { file: 200, web: 500 };
const RECHARGE = 100_000;
export const PATIENCE = { timeout: 300_000, interval: 500 };

/** It goes from server to server, and asks again under the same key until one gives a definite answer. */
export function persistentClient(urls, token) {
  const clients = urls.map((url) => createClient(url, { authorization: `Bearer ${token}` }));
  let turn = 0;
  return {
    async call(id, input) {
      const init = { headers: { 'idempotency-key': randomUUID() } };
      for (const deadline = Date.now() + PATIENCE.timeout; Date.now() < deadline; await sleep(300)) {
        const reply = await clients[turn++ % clients.length].send(id, input, init).catch((error) => {
          if (!(error instanceof TypeError && error.cause)) throw error;
        });
        if (!reply || reply.status === 503) continue;
        expect(reply.status, `${id}: ${reply.body?.errorMessage}`).toBe(200);
        return reply.body ? reply.body.data : reply.bytes;
      }
      throw new Error(`No server answered ${id}`);
    },
  };
}

export function startLoad(holder, pageUrl) {
  const told = { files: new Map(), captures: [], orders: [], checkpoints: new Map() };
  let isStopping = false;
  async function repeat(most, pauseMs, work) {
    for (let done = 0; done < most && !isStopping; done++) await work(done).then(() => sleep(pauseMs));
  }

  async function upload(number) {
    // Now and then one that takes several parts in an S3 store.
    const content = randomBytes(number % 40 === 5 ? 20 * 2 ** 20 : 50_000);
    const { id } = await holder.call('uploadFile', { name: 'evidence.bin', content });
    told.files.set(
      (await holder.call('attestFiles', { fileIds: [id] })).list[0].id,
      digestsOf(content).sha256,
    );
  }
  async function capture(number) {
    told.captures.push((await holder.call('createCaptures', { urls: [`${pageUrl}?${number}`] })).list[0].id);
  }
  async function pay() {
    const { id } = await holder.call('createRecharge', { amount: RECHARGE, method: 'alipay' });
    const { url } = await holder.call('getPaymentLink', { id });
    await fetch(url);
    await fetch(url, { method: 'POST', redirect: 'manual' });
    told.orders.push(id);
    return id;
  }
  async function watchLog() {
    for (const { size, root } of (await holder.call('listCheckpoints')).list) {
      expect(told.checkpoints.get(size) ?? root, `the root at size ${size}`).toBe(root);
      told.checkpoints.set(size, root);
    }
  }
  const isPaid = async (id) => (await holder.call('getOrder', { id })).status === 'paid';

  async function expectOneHistory() {
    await watchLog();
    const size = Math.max(...told.checkpoints.keys());
    const headAt = (at) => ({ size: at, root: Buffer.from(told.checkpoints.get(at), 'hex') });
    for (const from of told.checkpoints.keys()) {
      const { hashes } = await holder.call('getConsistencyProof', { from, to: size });
      expect(
        verifyConsistency(
          headAt(from),
          headAt(size),
          hashes.map((hash) => Buffer.from(hash, 'hex')),
        ),
        `size ${from}`,
      ).toBe(true);
    }
  }

  async function expectRecords(trust, rpc) {
    const sealed = { file: 0, web: 0 };
    for (const id of [...told.files.keys(), ...told.captures]) {
      const record = await vi.waitFor(async () => {
        const now = await holder.call('getAttestation', { id });
        expect(now.status).toBeOneOf(['collected', 'failed']);
        if (rpc && now.proof) expect(now.proof.outsideProofs).toMatchObject([{ kind: 'chain' }]);
        return now;
      }, PATIENCE);
      // A capture is given up, and not charged, after its third crash. Nothing else may fail.
      if (record.status === 'failed') {
        expect(record).toMatchObject({ type: 'web', warnings: [{ code: 'interrupted' }] });
        continue;
      }
      const report = await verify(await holder.call('downloadPackage', { attestationNo: record.no }), trust, {
        rpc,
      });
      expect([report.verdict, report.faults], record.no).toEqual(['verified', []]);
      if (told.files.has(id)) expect(report.manifest.files[0].sha256).toBe(told.files.get(id));
      sealed[record.type]++;
    }
    expect((await holder.call('listAttestations', {})).total).toBe(told.files.size + told.captures.length);
    return sealed;
  }

  return {
    told,
    async begin(operator) {
      for (const [service, price] of Object.entries(PRICES))
        await operator.call('setPrice', { service, price });
      const first = await pay();
      await vi.waitUntil(() => isPaid(first), PATIENCE);
      this.running = Promise.all([
        repeat(150, 1200, upload),
        repeat(20, 9000, capture),
        repeat(30, 6000, pay),
        repeat(2000, 1500, watchLog),
      ]);
      // A failure is reported when the load is stopped.
      this.running.catch(() => undefined);
    },
    /** With `rpc`, each record must also be anchored on that chain. */
    async expectNothingLost(operator, rpc) {
      isStopping = true;
      await this.running;
      const sealed = await expectRecords(await trustOf({ visitor: holder }), rpc);
      expect(Math.min(sealed.file, sealed.web)).toBeGreaterThan(0);
      await expectOneHistory();
      for (const id of told.orders) await vi.waitUntil(() => isPaid(id), PATIENCE);
      const spent = sealed.file * PRICES.file + sealed.web * PRICES.web;
      expect(await holder.call('getBalance')).toMatchObject({
        available: told.orders.length * RECHARGE - spent,
        held: 0,
      });
      expect((await operator.call('reconcile')).isBalanced).toBe(true);
      return sealed;
    },
  };
}
