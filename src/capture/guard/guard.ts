import { once, setMaxListeners } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { contentType } from 'mime-types';
import { SAMPLE_URL } from '#rules/sample';
import { waitFor, withTimeLimit } from '../shared/time';
import { CaptureFault, type CaptureWarning } from '../shared/warnings';
import { connectChecked, tunnelThrough, type EgressPolicy } from './connect';
import { forward, MAX_HEADER_BYTES, tunnel } from './forward';
import { parseAuthority, targetOf, type Target } from './policy';

export interface GuardSettings extends EgressPolicy {
  sampleDir: string;
  maxBytes: number;
}

export interface HostRecord {
  target: string;
  host: string;
  /** Empty when the URL held an address. */
  dnsAnswers: string[];
  connectedTo: string[];
  fault?: CaptureWarning;
  networkSuspect?: boolean;
}

/** The browser may connect a moment before DevTools reports the request. */
const REQUEST_EVENT_MS = 10_000;
const MAX_UNREQUESTED = 100;
const SAMPLE_AUTHORITY = targetOf(new URL(SAMPLE_URL)).authority;

/** The HTTP proxy of one capture: the browser's only way out. */
export class Guard {
  readonly hosts = new Map<string, HostRecord>();
  /** Hosts that the browser, and not the page, wanted. They are neither resolved nor contacted. */
  readonly unrequested = new Set<string>();
  bytesReceived = 0;
  servedSample = false;

  private readonly expected = new Set<string>();
  private readonly sockets = new Set<Duplex>();
  private readonly stopped = new AbortController();
  private readonly server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: 0 });

  constructor(private readonly settings: GuardSettings) {
    setMaxListeners(0, this.stopped.signal);
    this.server.on('connection', (socket) => this.track(socket));
    this.server.on('clientError', (_, socket) => socket.destroy());
    // A refusal is a cut connection and never a page, which could be taken for the site's own.
    this.server.on('request', (incoming, reply) => {
      this.relay(incoming, reply).catch(() => reply.destroy());
    });
    this.server.on('connect', (incoming, browser, head) => {
      this.relayTunnel(incoming, browser, head).catch(() => browser.destroy());
    });
  }

  get overLimit(): boolean {
    return this.bytesReceived > this.settings.maxBytes;
  }

  /** Returns the proxy's URL. */
  async listen(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Says that the page asked for this URL. Its host is still checked. */
  expect(url: string): void {
    if (URL.canParse(url)) this.expected.add(targetOf(new URL(url)).authority);
  }

  /** A connection for a request that the platform makes itself. It is checked and counted like the browser's. */
  dial(url: URL, signal: AbortSignal): Promise<Socket> {
    this.expect(url.href);
    const { host, port } = targetOf(url);
    const { port: own } = (this.server.address() ?? { port: 0 }) as AddressInfo;
    if (this.stopped.signal.aborted) return Promise.reject(new Error('The guard is closed'));
    const proxy = new URL(`http://127.0.0.1:${own}`);
    // It gets a signal of its own, because a socket never removes its abort listener.
    return withTimeLimit(Infinity, (dialling) => tunnelThrough(proxy, host, port, dialling), signal);
  }

  recordFor(url: string): HostRecord | undefined {
    return URL.canParse(url) ? this.hosts.get(targetOf(new URL(url)).authority) : undefined;
  }

  close(): void {
    this.stopped.abort();
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private async relay(incoming: IncomingMessage, reply: ServerResponse) {
    const url = new URL(incoming.url ?? '');
    if (url.protocol !== 'http:') throw new Error('Only HTTP is relayed');
    const target = targetOf(url);
    if (target.authority === SAMPLE_AUTHORITY) {
      this.servedSample = true;
      return serveSample(this.settings.sampleDir, url, reply);
    }
    forward(incoming, reply, await this.open(target, incoming.socket), this.count);
  }

  private async relayTunnel(incoming: IncomingMessage, browser: Duplex, head: Buffer) {
    const target = parseAuthority(incoming.url ?? '');
    if (!target) throw new Error('Not a host and port');
    tunnel(browser, head, await this.open(target, browser), this.count);
  }

  private async open(target: Target, browser: Duplex): Promise<Socket> {
    const { signal } = this.stopped;
    const { authority, host } = target;
    if (!this.expected.has(authority) && this.unrequested.size < MAX_UNREQUESTED) {
      this.unrequested.add(authority);
    }
    const deadline = performance.now() + REQUEST_EVENT_MS;
    const expected = await waitFor(() => this.expected.has(authority), deadline, signal);
    if (!expected) throw new Error('The page did not ask for this host');
    this.unrequested.delete(authority);

    const record = this.hosts.get(authority) ?? { target: authority, host, dnsAnswers: [], connectedTo: [] };
    this.hosts.set(authority, record);
    const onResolved = (answers: string[]) => {
      record.dnsAnswers = [...new Set([...record.dnsAnswers, ...answers])];
    };
    try {
      const { socket, address } = await connectChecked(target, this.settings, { signal, onResolved });
      this.track(socket);
      record.connectedTo = [...new Set([...record.connectedTo, address])];
      if (!browser.destroyed) return socket;
      socket.destroy();
      throw new Error('The browser left');
    } catch (error) {
      if (error instanceof CaptureFault && !signal.aborted) {
        record.fault = error.warning;
        if (error.networkSuspect) record.networkSuspect = true;
      }
      throw error;
    }
  }

  private readonly count = (chunk: Buffer) => {
    this.bytesReceived += chunk.length;
    if (this.overLimit) this.close();
  };

  private track(socket: Duplex) {
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket));
    socket.on('error', () => socket.destroy());
    if (this.stopped.signal.aborted) socket.destroy();
  }
}

/** Serves the bundled sample. Only plain file names are read, so no path leads out of its folder. */
async function serveSample(dir: string, url: URL, reply: ServerResponse): Promise<void> {
  const name = url.pathname.slice(1) || 'index.html';
  const isPlainName = /^[\w-]+\.\w+$/.test(name);
  const body = isPlainName ? await readFile(join(dir, name)).catch(() => undefined) : undefined;
  if (!body) {
    reply.writeHead(404, { 'Content-Type': 'text/plain' }).end('The sample has no such file.');
    return;
  }
  const type = contentType(name) || 'application/octet-stream';
  reply.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
}
