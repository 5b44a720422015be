import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, isIPv6, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { unescape } from 'node:querystring';
import { untilAborted, withTimeLimit } from '../shared/time';
import { CaptureFault, reasonOf } from '../shared/warnings';
import { refusalFor, targetOf, type Target } from './policy';

export interface EgressPolicy {
  allowHosts: readonly string[];
  upstreamProxy: URL | undefined;
}

export interface ConnectOptions {
  signal: AbortSignal;
  /** Receives the DNS answers, also when they are then refused. */
  onResolved?: (addresses: string[]) => void;
}

const CONNECT_MS = 20_000;
/** Every address but the last gets less time, so that a dead one leaves time to try the next. */
const FALLBACK_MS = 4_000;
const MAX_ATTEMPTS = 4;
const REACH_MS = 10_000;

/**
 * The one way to reach a host that a user named. It resolves the name once, checks the answers, and
 * connects to a checked address, so a second lookup cannot lead elsewhere. Rejects with a CaptureFault.
 */
export async function connectChecked(
  target: Target,
  policy: EgressPolicy,
  { signal, onResolved }: ConnectOptions,
): Promise<{ socket: Socket; address: string }> {
  const addresses = isIP(target.host) ? [target.host] : await resolve(target.host, signal);
  if (!isIP(target.host)) onResolved?.(addresses);
  const refusal = refusalFor(target, addresses, policy.allowHosts);
  if (refusal) throw refusal;

  const { upstreamProxy } = policy;
  const attempts = addresses.slice(0, MAX_ATTEMPTS);
  let reason = '';
  for (const address of attempts) {
    const open = (limit: AbortSignal) =>
      upstreamProxy
        ? tunnelThrough(upstreamProxy, address, target.port, limit)
        : connectDirectly(address, target.port, limit);
    try {
      const ms = address === attempts.at(-1) ? CONNECT_MS : FALLBACK_MS;
      return { socket: await withTimeLimit(ms, open, signal), address };
    } catch (error) {
      reason = reasonOf(error);
    }
  }
  const values = { target: target.authority, reason };
  const isOwnNetwork = pointsAtOwnNetwork(reason, upstreamProxy !== undefined);
  if (upstreamProxy)
    throw new CaptureFault('upstreamProxy', { ...values, proxy: proxyName(upstreamProxy) }, isOwnNetwork);
  throw new CaptureFault('unreachable', values, isOwnNetwork);
}

async function resolve(host: string, signal: AbortSignal): Promise<string[]> {
  try {
    const answers = await untilAborted(lookup(host, { all: true }), signal);
    // IPv4 first: many servers have an IPv6 address but no route.
    return [...new Set(answers.sort((a, b) => a.family - b.family).map(({ address }) => address))];
  } catch (error) {
    const reason = reasonOf(error);
    throw new CaptureFault('nameNotFound', { host, reason }, pointsAtOwnNetwork(reason, false));
  }
}

/** The proxy as reports and warnings name it: never with its credentials. */
export const proxyName = (proxy: URL) => `${proxy.protocol}//${proxy.host}`;

/** Asks the proxy for an address and not a name, so that it connects to what the guard checked. */
export async function tunnelThrough(proxy: URL, address: string, port: number, signal: AbortSignal) {
  const authority = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const headers: Record<string, string> = { Host: authority };
  if (proxy.username) {
    const credentials = `${unescape(proxy.username)}:${unescape(proxy.password)}`;
    headers['Proxy-Authorization'] = `Basic ${Buffer.from(credentials).toString('base64')}`;
  }
  const { Client } = await import('undici');
  const client = new Client(proxy.origin, { connect: { signal, timeout: 0 } });
  const { statusCode, socket } = await client
    .connect({ path: authority, headers, signal })
    .finally(() => void client.destroy());
  if (statusCode === 200) return socket as Socket;
  socket.destroy();
  throw new Error(`HTTP ${statusCode}`);
}

async function connectDirectly(address: string, port: number, signal: AbortSignal): Promise<Socket> {
  const socket = connect({ host: address, port, noDelay: true, signal });
  await once(socket, 'connect');
  return socket;
}

/** No resolver answered, or there is no route. A site that is merely down gives other errors. */
const OWN_FAULTS = ['EAI_AGAIN', 'ENETUNREACH', 'ENETDOWN', 'EADDRNOTAVAIL'];

const hasAddress = () =>
  Object.values(networkInterfaces()).some((addresses) =>
    addresses?.some(({ internal, address }) => !internal && !/^(fe80:|169\.254\.)/.test(address)),
  );

/** Whether a failure to resolve or connect points at this machine's network or proxy rather than at the site. */
function pointsAtOwnNetwork(reason: string, throughProxy: boolean): boolean {
  // A proxy that answers 5xx, or is slow to, is working: it is the site that it cannot reach.
  if (throughProxy) return !/^HTTP (5..|403)|^timed out/.test(reason);
  return OWN_FAULTS.includes(reason) || (reason === 'ENOTFOUND' && !hasAddress());
}

/** Opens a connection through the guard, and closes it without sending anything. */
export async function canReach(url: string, policy: EgressPolicy, stopping: AbortSignal): Promise<boolean> {
  const target = targetOf(new URL(url));
  try {
    const { socket } = await withTimeLimit(
      REACH_MS,
      (signal) => connectChecked(target, policy, { signal }),
      stopping,
    );
    socket.destroy();
    return true;
  } catch {
    stopping.throwIfAborted();
    return false;
  }
}
