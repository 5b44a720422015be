import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { startSimulators } from '../../demo/simulators';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { startSeaweed } from '../../scripts/lib/seaweed.js';
import { startAnvil } from '../support/anvil';
import { runBin } from '../support/bin';
import { createClient } from '../support/client';
import { startNode } from '../support/cluster';
import { PATIENCE, persistentClient, startLoad } from '../support/load';
import { startLoginShop } from '../support/login-shop';
import { attach } from '../support/remote';
import { atOnce, codeOf } from '../support/replies';
import { atEnd, scratchFolder } from '../support/scratch';
import { page, startSite } from '../support/site';

const KILLS = 30;
const METRICS_TOKEN = 'a-token-for-the-metrics';
const seeded = (numRuns, max) =>
  fc.sample(fc.noBias(fc.integer({ min: 0, max })), { seed: 20_190_101, numRuns });

const [site, shop, simulators] = await Promise.all([
  startSite({ '/note': page('<h1>A note</h1><p>To be preserved.</p>') }),
  startLoginShop(),
  startSimulators(),
]);
atEnd(site.close);
atEnd(simulators.close);
const common = {
  YINZHENG_ALLOW_HOSTS: `${site.host},${shop.host}`,
  YINZHENG_CAPTURE_SLOTS: '1',
  YINZHENG_METRICS_TOKEN: METRICS_TOKEN,
};

/** Opens a way to pay, and signs a holder in. */
async function openFor(server) {
  const operator = server.operator();
  const entries = Object.entries({ ...simulators.entries, alipay: 'true' }).filter(([key]) =>
    key.startsWith('alipay'),
  );
  await operator.call('setDictionaryEntries', { entries: entries.map(([key, value]) => ({ key, value })) });
  const { password } = await operator.call('createAccount', {
    loginName: 'firm',
    displayName: '示例律师事务所',
    role: 'holder',
  });
  return (await createClient(server.url).call('signIn', { loginName: 'firm', password })).token;
}

const metricsOf = async ({ url }) =>
  (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })).text();

const expectNoJobStuck = (node) =>
  vi.waitFor(async () => {
    const lines = (await metricsOf(node))
      .split('\n')
      .filter((line) => /^yinzheng_(jobs_|captures|damage)/.test(line));
    expect(lines.sort()).toEqual([
      'yinzheng_captures{state="queued"} 0',
      'yinzheng_captures{state="running"} 0',
      'yinzheng_damage 0',
      'yinzheng_jobs_claimed 0',
      'yinzheng_jobs_failed 0',
    ]);
  }, PATIENCE);

const expectSoundByAudit = async (server) =>
  expect(await runBin(['audit', '--data', server.data()])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('No fault'),
  });

describe('two servers and two workers', async () => {
  const [postgres, store, anvil] = await Promise.all([
    startPostgres(),
    startSeaweed(),
    startAnvil('--block-time', '1'),
  ]);
  atEnd(postgres.stop);
  atEnd(store.stop);
  const settings = {
    ...common,
    ...store.settings,
    ...anvil.settings,
    YINZHENG_EVM_CONFIRMATIONS: '2',
    YINZHENG_EVM_SECONDS: '5',
    DATABASE_URL: postgres.url,
    YINZHENG_MASTER_KEY: 'ab'.repeat(32),
    YINZHENG_TAKEOVER_SECONDS: '9',
    YINZHENG_DRAIN_SECONDS: '5',
  };
  // All at once on an empty database, which each would migrate and give keys.
  const nodes = await atOnce(4, (index) =>
    startNode(index < 2 ? ['serve', '--no-jobs'] : ['worker'], settings),
  );
  const [servers, workers] = [nodes.slice(0, 2), nodes.slice(2)];
  const token = await openFor(servers[0]);
  const clients = servers.map(({ url }) => createClient(url, { authorization: `Bearer ${token}` }));

  test('start as one installation', async () => {
    const [first, second] = await Promise.all(clients.map((client) => client.call('getTrust')));
    expect(first).toEqual(second);
    expect(JSON.parse(first.content).logs).toHaveLength(1);
    expect(await metricsOf(workers[0])).toMatch(/yinzheng_processes\{role="server"\} 2/);
    expect((await fetch(`${workers[0].url}/metrics`)).status).toBe(401);
    expect((await fetch(`${workers[0].url}/api/dictionary`)).status).toBe(404);
  });

  test('refuse a process that would keep its files elsewhere', async () => {
    const { DATABASE_URL, YINZHENG_MASTER_KEY } = settings;
    expect(
      await runBin(['serve', '--data', scratchFolder(), '--port', '0'], {
        DATABASE_URL,
        YINZHENG_MASTER_KEY,
      }),
    ).toMatchObject({ code: 1, stderr: expect.stringContaining('in another store') });
  });

  test('share a rate limit', async () => {
    const codes = await atOnce(12, (index) =>
      codeOf(createClient(servers[index % 2].url).send('sendCase', {})),
    );
    expect(codes.filter((code) => code === '429 429001')).toHaveLength(2);
  });

  test('relay a remote browser through either server, also when the other dies', async () => {
    const operator = servers[1].operator();
    const { id } = await operator.call('createProcess', { url: `${shop.url}/home` });
    const before = await attach(operator, servers[0].url, id);
    await before.signIn();
    // Keys that are still on their way would die with the server.
    await before.sees('inside');
    const restarted = servers[0].crash();
    const remote = await attach(operator, servers[1].url, id);
    await remote.sees('inside');
    expect((await remote.stop()).outcome).toBe('complete');
    await restarted;
  });

  test('say that they are not ready while they drain, and go on answering', async () => {
    const ended = once(servers[0].child(), 'exit');
    servers[0].child().kill('SIGTERM');
    await vi.waitUntil(async () => (await fetch(`${servers[0].url}/readyz`)).status === 503, {
      timeout: 30_000,
    });
    await clients[0].call('getAccount');
    expect(await ended).toEqual([0, null]);
    await servers[0].crash();
  });

  test(`lose nothing through ${KILLS} kills and restarts of the database and the store`, async () => {
    const load = startLoad(
      persistentClient(
        servers.map(({ url }) => url),
        token,
      ),
      `${site.url}/note`,
    );
    await load.begin(servers[0].operator());
    const pauses = seeded(KILLS, 3000);
    for (const [kill, victim] of seeded(KILLS, nodes.length - 1).entries()) {
      await sleep(pauses[kill]);
      await (kill % 3 === 0 ? nodes[victim].replace() : nodes[victim].crash());
      if (kill % 12 === 4) await postgres.crash(2000);
      if (kill % 12 === 9) await store.crash(2000);
      for (const node of nodes) expect(node.isRunning(), node.output()).toBe(true);
    }
    const sealed = await load.expectNothingLost(servers[0].operator(), anvil.rpc);
    await expectSoundByAudit(servers[0]);
    await expectNoJobStuck(workers[0]);
    console.log(
      `Verified: ${JSON.stringify(sealed)} of ${load.told.captures.length} captures, with ${load.told.orders.length} payments`,
    );
    await Promise.all(nodes.map((node) => node.kill()));
  });
});

test('the embedded mode loses nothing through 6 kills', async () => {
  const server = await startNode(['serve'], common);
  const load = startLoad(persistentClient([server.url], await openFor(server)), `${site.url}/note`);
  await load.begin(server.operator());
  for (const pause of seeded(6, 4000)) await sleep(1000 + pause).then(() => server.crash());

  await load.expectNothingLost(server.operator());
  await expectSoundByAudit(server);
  await expectNoJobStuck(server);
});
