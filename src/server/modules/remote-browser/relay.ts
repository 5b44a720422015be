import type { IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { SOCKET_PATH } from '#rules/remote-browser';
import { ApiError, HTTP_ERRORS } from '../../http/errors';
import type { Uses } from '../../services';
import { callerByCredential, callerByLink } from '../accounts';
import { findOperated, runningBrowser } from './browsers';

const RECHECK_MS = 10_000;

/** Node hands over every request that offers an upgrade, and Java's client offers HTTP/2 with each. */
function serveAsUsual(
  { server }: FastifyInstance,
  { method, url, httpVersion, headersDistinct }: IncomingMessage,
  client: Socket,
  head: Buffer,
) {
  const { upgrade: _offered, ...headers } = headersDistinct;
  const lines = Object.entries(headers).flatMap(([name, values = []]) =>
    values.map((value) => `${name}: ${value}`),
  );
  client.unshift(
    Buffer.concat([
      Buffer.from([`${method} ${url} HTTP/${httpVersion}`, ...lines, '', ''].join('\r\n'), 'latin1'),
      head,
    ]),
  );
  server.emit('connection', client);
}

/** Passes a page's WebSocket on to whichever worker has its browser. */
export function addRelay(app: FastifyInstance, services: Uses<'db' | 'keyring' | 'config' | 'logger'>) {
  const { db, config, logger } = services;
  const open = new Set<Socket>();

  async function relay({ url = '', headers }: IncomingMessage, client: Socket, head: Buffer) {
    const { pathname, searchParams } = new URL(url, 'http://host');
    const path = pathname.startsWith(`${config.basePath}/`)
      ? pathname.slice(config.basePath.length)
      : pathname;
    const caller = await callerByLink(services, searchParams.get('ticket') ?? '', path);
    if (!caller || !path.startsWith(SOCKET_PATH)) throw new ApiError(HTTP_ERRORS.notSignedIn);
    const { id } = await findOperated(db, caller, path.slice(SOCKET_PATH.length));
    const target = new URL((await runningBrowser(db, id)).relayUrl);
    if (client.destroyed) return;

    const worker = connect({
      host: target.hostname.replace(/^\[|\]$/g, ''),
      port: Number(target.port),
      noDelay: true,
    });
    const passed = ['upgrade', 'connection', 'sec-websocket-key', 'sec-websocket-version'].map(
      (name) => `${name}: ${String(headers[name])}`,
    );
    worker.write([`GET ${target.pathname} HTTP/1.1`, `host: ${target.host}`, ...passed, '', ''].join('\r\n'));
    worker.write(head);
    // Closes the socket once the user's login has ended.
    const recheck = async () => (await callerByCredential(db, caller.credentialId)) ?? client.destroy();
    const timer = setInterval(() => void recheck().catch(() => undefined), RECHECK_MS);
    client.once('close', () => {
      clearInterval(timer);
      worker.destroy();
    });
    worker.on('error', () => client.destroy());
    client.setNoDelay().setTimeout(0).pipe(worker).pipe(client);
  }

  app.server.on('upgrade', (request, client: Socket, head) => {
    if (request.headers.upgrade?.toLowerCase() !== 'websocket')
      return serveAsUsual(app, request, client, head);
    open.add(client.on('error', () => client.destroy()).once('close', () => open.delete(client)));
    relay(request, client, head).catch((err: unknown) => {
      if (!(err instanceof ApiError)) logger.error({ err }, 'A remote browser could not be reached');
      client.end(
        `HTTP/1.1 ${err instanceof ApiError ? err.kind.status : 500} Refused\r\nconnection: close\r\n\r\n`,
        () => client.destroy(),
      );
    });
  });
  app.addHook('preClose', () => Promise.resolve(open.forEach((client) => client.destroy())));
}
