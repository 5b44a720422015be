import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import * as sdk from '#generated/sdk/index';
import type { RemoteCommand } from '#rules/remote-browser';
import { clientOf, dataOf } from '../../../demo/calls';
import { serve } from './product';

/** A page of text. A click turns its top left corner black or white, and `?moving` scrolls it for ever. */
const page = (
  isMoving: boolean,
) => `<!doctype html><meta charset="utf-8"><body onmousedown="corner.style.background = corner.style.background === 'black' ? 'white' : 'black'">
  <div id="corner" style="position:fixed;inset:0 auto auto 0;width:99px;height:99px;background:white"></div>
  <p style="font:16px/1.7 sans-serif">${'跨江大桥改造工程即将完工 The bridge is nearly finished. '.repeat(1500)}</p>
  <script>fetch('/data?' + Math.random()).then((reply) => reply.text());
  ${isMoving ? '(function step(time) { scrollTo(0, (time / 4) % 5000); requestAnimationFrame(step); })(0);' : ''}</script>`;

/** A real server with one remote browser, and a client on its socket. */
export async function openRemote(onPicture: (jpeg: Buffer) => void) {
  const site = createServer(({ url = '' }, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(url.startsWith('/data') ? randomBytes(100_000).toString('hex') : page(url.includes('moving'))),
  );
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;
  const server = await serve({ YINZHENG_ALLOW_HOSTS: host });
  const client = clientOf(server.url, server.token);
  const { id } = await dataOf(sdk.createProcess({ client, body: {} }));
  const request = { client, body: { id } };
  const heartbeat = setInterval(() => void sdk.getProcessTime(request), 1000);

  while ((await sdk.getProcessLink(request)).error) await sleep(200);
  const socket = new WebSocket(
    server.url.replace('http', 'ws') + (await dataOf(sdk.getProcessLink(request))).url,
  );
  const send = (command: RemoteCommand) => socket.send(JSON.stringify(command));
  socket.on('message', (data: Buffer, isBinary) => {
    if (!isBinary) return;
    onPicture(data);
    send({ type: 'seen' });
  });
  await once(socket, 'open');

  /** A figure counts only if the recording was whole. */
  async function finish() {
    await dataOf(sdk.stopProcess(request));
    let sealed;
    while (!['collected', 'failed'].includes((sealed = await dataOf(sdk.getProcess(request))).status))
      await sleep(500);
    clearInterval(heartbeat);
    await server.stop();
    if (sealed.outcome !== 'complete')
      throw new Error(`The recording was ${sealed.outcome}: ${sealed.warnings[0]?.en}`);
    return sealed;
  }
  return {
    pid: String(server.pid),
    send,
    finish,
    go: (path: string) => send({ type: 'navigate', url: `http://${host}${path}` }),
  };
}
