import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startPlatform } from '../support/platform';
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
