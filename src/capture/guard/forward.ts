import { request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';

export const MAX_HEADER_BYTES = 256 * 1024;
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade)$/i;

type CountBytes = (chunk: Buffer) => void;

/** Keeps the order and spelling of the headers, since they go into the archive. */
function endToEnd(rawHeaders: string[]): string[] {
  return rawHeaders.filter((_, index) => !HOP_BY_HOP.test(rawHeaders[index - (index % 2)] ?? ''));
}

/** Node garbles a Content-Disposition that is not ASCII if it follows Content-Length. Chinese file names often do. */
function lengthLast(headers: string[]): string[] {
  const at = headers.findIndex((name, index) => index % 2 === 0 && /^content-length$/i.test(name));
  const isAtRisk = at >= 0 && headers.slice(at).some((text) => /[\x80-\xff]/.test(text));
  return isAtRisk ? [...headers.toSpliced(at, 2), ...headers.slice(at, at + 2)] : headers;
}

/** Relays one plain HTTP exchange. A fault cuts the connection, so it cannot pass for the site's answer. */
export function forward(incoming: IncomingMessage, reply: ServerResponse, site: Socket, count: CountBytes) {
  const outgoing = request({
    createConnection: () => site,
    method: incoming.method,
    path: incoming.url?.replace(/^http:\/\/[^/]*/i, ''),
    headers: [...endToEnd(incoming.rawHeaders), 'Connection', 'close'],
    maxHeaderSize: MAX_HEADER_BYTES,
    // Old sites break the rules that browsers forgive. The connection carries nothing else.
    insecureHTTPParser: true,
  });
  outgoing.on('error', () => {
    if (!reply.headersSent) reply.destroy();
  });
  outgoing.on('upgrade', () => reply.destroy());
  reply.on('close', () => site.destroy());

  outgoing.on('response', (response) => {
    reply.sendDate = false;
    reply.removeHeader('Connection');
    try {
      reply.writeHead(
        response.statusCode ?? 0,
        response.statusMessage,
        lengthLast(endToEnd(response.rawHeaders)),
      );
    } catch {
      reply.destroy();
      return;
    }
    // An empty write sends the headers byte for byte; flushHeaders() would encode them as UTF-8.
    reply.write(Buffer.alloc(0));
    response.on('data', count);
    pipeline(response, reply, () => site.destroy());
  });
  incoming.pipe(outgoing);
}

/** Relays TLS or a WebSocket without reading it. */
export function tunnel(browser: Duplex, head: Buffer, site: Socket, count: CountBytes) {
  browser.write('HTTP/1.1 200 Connection Established\r\n\r\n');
  site.write(head);
  site.on('data', count);
  site.on('error', () => browser.destroy());
  browser.on('close', () => site.destroy());
  site.pipe(browser).pipe(site);
}
