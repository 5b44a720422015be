import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { openS3Blobs } from '../../../src/server/adapters/s3-blobs';
import { atEnd } from '../../support/scratch';

/** A store that refuses everything, or else nothing. Node leaves the body out of a reply to HEAD, as stores do. */
let refusal;
const store = createServer((request, response) => {
  request.resume();
  const [status = 200, code] = refusal ?? [];
  response.writeHead(status, { 'content-type': 'application/xml' });
  response.end(code && `<Error><Code>${code}</Code><Message>Not so</Message></Error>`);
}).listen(0, '127.0.0.1');
await once(store, 'listening');
atEnd(() => store.close().closeAllConnections());

const open = () =>
  openS3Blobs({
    ...{ endpoint: `http://127.0.0.1:${store.address().port}`, region: 'us-east-1', isPathStyle: true },
    ...{ bucket: 'evidence', prefix: 'blobs/', keyId: 'id', secret: 'secret' },
  });

test.each([
  [403, 'PathStyleDomainForbidden', 'it needs YINZHENG_S3_STYLE=host'],
  [403, 'SecondLevelDomainForbidden', 'it needs YINZHENG_S3_STYLE=host'],
  [403, 'InvalidAccessKeyId', 'Check the YINZHENG_S3_ settings'],
  [404, 'NoSuchBucket', 'Check the YINZHENG_S3_ settings'],
])("start-up shows the store's %i %s", async (status, code, advice) => {
  refusal = [status, code];
  await expect(open()).rejects.toThrow(new RegExp(`status ${status} and the code ${code} .*${advice}`));
});

test('so does every later refusal', async () => {
  refusal = undefined;
  const blobs = await open();
  refusal = [403, 'UserDisable'];
  for (const attempt of [
    () => blobs.write('a', Readable.from([Buffer.from('a')])),
    () => buffer(blobs.read('a')),
    () => blobs.size('a'),
    () => blobs.remove('a'),
    () => blobs.ensureRoom(1),
  ])
    await expect(attempt()).rejects.toThrow('the code UserDisable');
});
