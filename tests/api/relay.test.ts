import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { remoteBrowsers } from '../../src/server/modules/live/tables';
import { usesPostgres } from '../support/database';
import { startLoginShop } from '../support/login-shop';
import { startPlatform } from '../support/platform';
import { openRemote } from '../support/remote';
import { digestsOf } from '../support/tools';

test('a request that offers another upgrade is answered as usual', async () => {
  const { url } = await startPlatform();
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'content-type': 'application/octet-stream',
  };
  const content = randomBytes(300_000);
  const [reply] = await once(
    request(`${url}/shimakaze/getHashByFile`, { method: 'POST', headers, agent: false }).end(content),
    'response',
  );
  expect(JSON.parse(await text(reply)).data).toMatchObject(digestsOf(content));
});

// The embedded database serves one process, so this needs PostgreSQL.
test.runIf(usesPostgres)('a server relays to a remote browser that another has', async () => {
  const shop = await startLoginShop();
  const shared = { YINZHENG_MASTER_KEY: 'ab'.repeat(32), YINZHENG_ALLOW_HOSTS: shop.host };
  const worker = await startPlatform(shared);
  const front = await startPlatform({
    ...shared,
    DATABASE_URL: worker.settings.DATABASE_URL,
    YINZHENG_REMOTE_SLOTS: '0',
  });
  const remote = await openRemote(front.operator, front.url, { url: `${shop.url}/home` });
  await remote.signIn();
  await remote.sees('inside');
  expect(await worker.db.select().from(remoteBrowsers)).toMatchObject([
    { workerId: worker.services.workerId },
  ]);
  expect((await remote.stop()).outcome).toBe('complete');
});
