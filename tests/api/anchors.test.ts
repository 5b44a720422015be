import { eq, isNull, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { anchorData, ENTRY, parseInclusionProof } from '#proof';
import { readConfig } from '../../src/server';
import { createOutside } from '../../src/server/adapters/outside';
import { NO_SETTINGS } from '../../src/server/config';
import { anchors } from '../../src/server/modules/independence/tables';
import { lacksAnvil, startAnvil } from '../support/anvil';
import { serveOnLoopback } from '../support/authority';
import { eventually } from '../support/eventually';
import {
  checkOf,
  enter,
  openOtherLog,
  packageOf,
  partyWhen,
  proofOf,
  signedByOperator,
  vouchedBy,
} from '../support/outside';
import { trustOf, unpack, verify } from '../support/package';
import { misplacedIn, textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { lacks } from '../support/tools';

describe.skipIf(lacksAnvil || lacks('pdftotext'))('anchors', async () => {
  if (lacksAnvil) return;
  const anvil = await startAnvil('--no-mining');
  const { rpc, party } = anvil;
  let isDown = false;
  const node = await serveOnLoopback(async (body) =>
    isDown ? [503, 'down'] : [200, await (await anvil.post(body)).text()],
  );
  const settings = {
    ...anvil.settings,
    YINZHENG_EVM_RPC: `${node}/secret-api-key`,
    YINZHENG_EVM_CONFIRMATIONS: '2',
  };
  const platform = await startPlatform(settings);
  const { operator, db } = platform;
  const trust = await trustOf(platform);

  async function anchorCheck(bytes, given) {
    const report = await verify(bytes, trust, { rpc: given });
    return [report.verdict, ...checkOf(report, 'anchor')];
  }
  const mine = (blocks = 1) => rpc('anvil_mine', [`0x${blocks.toString(16)}`]);
  /** The transaction that waits to be mined, once there is one other than `not`. */
  const pending = (not) =>
    eventually(async () => {
      const [waiting] = Object.values((await rpc('txpool_content')).pending).flatMap(Object.values);
      expect(waiting?.hash ?? not).not.toBe(not);
      return waiting;
    });
  /** Mines until every log is anchored. */
  const settle = () =>
    eventually(async () => {
      if ((await rpc('txpool_status')).pending !== '0x0') await mine(2);
      expect((await operator.call('getIndependence')).parties[0].backlog).toBe(0);
    });
  async function twoMoreTurns() {
    for (let turn = 0; turn < 2; turn++) {
      const { lastSuccessAt } = await partyWhen(platform, party, {});
      await partyWhen(platform, party, { lastSuccessAt: expect.toSatisfy((at) => at !== lastSuccessAt) });
    }
  }
  const anchorOf = async (record) => (await vouchedBy(platform, record, party)).outsideProofs[0];
  /** Seals a record whose checkpoint is the next to be anchored, and the only one. */
  async function attest(content) {
    await settle();
    const record = await operator.attest(content);
    await db.execute(sql`update attestations set custody_logged = true`);
    return record;
  }

  test('one shows only once it is confirmed: on the page, on the certificate and in the package', async () => {
    const record = await attest('anchored');
    const { hash, input } = await pending();
    await mine();
    await twoMoreTurns();
    expect((await proofOf(platform, record)).independentParties).toEqual([]);
    const early = await packageOf(platform, record);

    await mine();
    const anchor = await anchorOf(record);
    const block = await rpc('eth_getBlockByHash', [
      (await rpc('eth_getTransactionReceipt', [hash])).blockHash,
      false,
    ]);
    const explorerUrl = `https://explorer.example/tx/${hash}`;
    const time = new Date(block.timestamp * 1000).toISOString();
    expect(anchor).toEqual({
      kind: 'chain',
      party,
      time,
      transaction: hash,
      blockNumber: Number(block.number),
      explorerUrl,
    });
    expect(await platform.visitor.call('getChainInfo')).toMatchObject({
      chainMode: 'evm',
      lastAnchor: anchor,
    });

    const bytes = await packageOf(platform, record);
    const entries = await unpack(bytes);
    for (const text of [time, explorerUrl]) expect(textOf(entries[ENTRY.certificate])).toContain(text);
    expect(misplacedIn(entries[ENTRY.certificate])).toEqual([]);
    expect(JSON.parse(entries['proof/anchor-1.json'])).toMatchObject({
      chainId: 31337,
      transaction: hash,
      time,
      explorerUrl,
    });
    expect(Buffer.from(input.slice(2), 'hex').toString()).toBe(
      parseInclusionProof(entries['proof/anchor-1.tlog-proof'].toString()).note,
    );

    expect(await anchorCheck(bytes, rpc)).toEqual(['verified', 'passed anchorConfirmed']);
    expect(await anchorCheck(bytes)).toEqual(['verified', 'untrusted anchorUnchecked']);
    expect(await anchorCheck(early)).toEqual(['verified']);
    expect(await anchorCheck(early, rpc)).toEqual(['unconfirmed', 'unmet noAnchor']);
    expect(await anchorCheck(bytes, async () => '0x1')).toEqual([
      'unconfirmed',
      'untrusted anchorElsewhere',
      'unmet noAnchor',
    ]);
    expect(await anchorCheck(bytes, () => Promise.reject(new Error('down')))).toEqual([
      'unconfirmed',
      'unmet anchorUnasked',
    ]);
  });

  test("the chain exposes an operator who backdates one, or borrows an earlier record's", async () => {
    const older = (await platform.visitor.call('getChainInfo')).lastAnchor;
    const record = await attest('to be backdated');
    await settle();
    const entries = await unpack(await packageOf(platform, record));
    const claiming = (change) =>
      signedByOperator(platform, {
        ...entries,
        'proof/anchor-1.json': JSON.stringify({ ...JSON.parse(entries['proof/anchor-1.json']), ...change }),
      });
    expect(await anchorCheck(await claiming({ time: '2020-01-01T00:00:00.000Z' }), rpc)).toEqual([
      'unconfirmed',
      'unmet anchorMoved',
    ]);
    expect(await anchorCheck(await claiming({ transaction: older.transaction }), rpc)).toEqual([
      'altered',
      'failed invalid',
    ]);
  });

  test('a reorganisation withdraws it, and it is anchored again with its new time', async () => {
    const snapshot = await rpc('evm_snapshot');
    const record = await attest('reorganised');
    await settle();
    const first = await anchorOf(record);
    const stale = await packageOf(platform, record);

    await rpc('evm_revert', [snapshot]);
    await vouchedBy(platform, record);
    await partyWhen(platform, party, {
      lastProblem: expect.stringContaining(`dropped block ${first.blockNumber}`),
    });
    expect(await anchorCheck(stale, rpc)).toEqual(['unconfirmed', 'unmet anchorNotFound']);
    expect(textOf((await unpack(await packageOf(platform, record)))[ENTRY.certificate])).not.toContain(
      first.transaction,
    );

    await rpc('evm_increaseTime', [3600]);
    await settle();
    expect(Date.parse((await anchorOf(record)).time)).toBeGreaterThan(Date.parse(first.time));
    expect(await anchorCheck(await packageOf(platform, record), rpc)).toEqual([
      'verified',
      'passed anchorConfirmed',
    ]);
    expect(await anchorCheck(stale)).toEqual(['verified', 'untrusted anchorUnchecked']);
  });

  test('it outlasts a node that is down and an empty account, and shows no secret', async () => {
    isDown = true;
    const record = await attest('during an outage');
    await partyWhen(platform, party, {
      state: 'failing',
      lastProblem: expect.stringContaining('HTTP request failed'),
    });
    expect(JSON.stringify(await operator.call('getIndependence')) + platform.logLines.join()).not.toContain(
      'secret-api-key',
    );
    await anvil.fund(0n);
    isDown = false;
    await partyWhen(platform, party, { lastProblem: expect.stringMatching(/funds|allowance|balance/i) });
    await anvil.fund();
    await settle();
    expect((await anchorOf(record)).transaction).toMatch(/^0x/);
  });

  test('a transaction that is dropped is sent again, one that is slow is outbid, and a lost nonce is replaced', async () => {
    const record = await attest('slow');
    const first = await pending();
    await rpc('anvil_dropTransaction', [first.hash]);
    expect((await pending()).hash).toBe(first.hash);

    const longAgo = sql`jsonb_set(${anchors.attempts}, '{0,signedAt}', '0')`;
    await db.update(anchors).set({ attempts: longAgo }).where(isNull(anchors.confirmed));
    const second = await pending(first.hash);
    expect([second.nonce, BigInt(second.maxFeePerGas) > BigInt(first.maxFeePerGas)]).toEqual([
      first.nonce,
      true,
    ]);
    await partyWhen(platform, party, {
      state: 'failing',
      lastProblem: expect.stringContaining('still not mined'),
    });

    isDown = true;
    await rpc('anvil_setNonce', [anvil.sender, `0x${(Number(first.nonce) + 1).toString(16)}`]);
    await rpc('anvil_dropAllTransactions');
    isDown = false;
    const third = await pending(second.hash);
    await settle();
    expect([Number(third.nonce), (await anchorOf(record)).transaction]).toEqual([
      Number(first.nonce) + 1,
      third.hash,
    ]);
  });

  test("a retired log's last checkpoint is anchored too, and deep anchors are watched no longer", async () => {
    const retired = await openOtherLog(platform);
    await enter(retired, 'last words');
    expect((await pending()).input).toContain(anchorData(retired.origin));
    await settle();
    await mine(130);
    await eventually(async () => expect(await db.$count(anchors, eq(anchors.isFinal, false))).toBe(0));
  });

  const chainWith = (given) =>
    createOutside(readConfig({ ...NO_SETTINGS, ...anvil.settings, ...given })).openChain();

  test('it signs for no other chain, and at no price above the limit', async () => {
    await expect((await chainWith({ YINZHENG_EVM_CHAIN_ID: '1' })).nextNonce()).rejects.toThrow(
      'serves chain 31337, not 1',
    );
    const dear = await startAnvil('--base-fee', '900000000000');
    await expect((await chainWith(dear.settings)).sign('0x01', 0)).rejects.toThrow('YINZHENG_EVM_MAX_GWEI');
    expect(() => chainWith({ YINZHENG_EVM_KEY: '' })).toThrow('evm needs');
    expect(() => chainWith({ YINZHENG_EVM_KEY: '0'.repeat(64) })).toThrow('no secp256k1 key');
  });

  test('it works on a chain without EIP-1559', async () => {
    const legacy = await startAnvil('--hardfork', 'berlin');
    const chain = await chainWith(legacy.settings);
    const signed = await chain.sign('0xabcd', 0);
    await chain.publish(signed);
    await eventually(async () =>
      expect(await chain.find(signed.hash)).toMatchObject({ data: '0xabcd', confirmations: 1 }),
    );
    expect((await legacy.rpc('eth_getTransactionByHash', [signed.hash])).type).toBe('0x0');
  });
});
