import { isIPv6, type Socket } from 'node:net';
import { unescape } from 'node:querystring';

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
