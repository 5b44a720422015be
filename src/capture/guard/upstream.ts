import http from 'node:http';
import https from 'node:https';
import { isIPv6, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import { targetOf } from './policy';

/** The proxy as reports and warnings name it: never with its credentials. */
export const proxyName = (proxy: URL) => `${proxy.protocol}//${proxy.host}`;

/** Asks the proxy for an address and not a name, so that it connects to what the guard checked. */
export function tunnelThrough(proxy: URL, address: string, port: number, signal: AbortSignal) {
  const authority = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const headers: Record<string, string> = { Host: authority };
  if (proxy.username) {
    const credentials = `${unescape(proxy.username)}:${unescape(proxy.password)}`;
    headers['Proxy-Authorization'] = `Basic ${Buffer.from(credentials).toString('base64')}`;
  }
  const { host, port: proxyPort } = targetOf(proxy);
  const client = proxy.protocol === 'https:' ? https : http;
  // Without a server name, TLS would check the proxy's certificate against the Host header.
  const servername = /^[\d.]+$|:/.test(host) ? '' : host;

  return new Promise<Socket>((resolve, reject) => {
    const options = { host, port: proxyPort, servername, method: 'CONNECT', path: authority, headers };
    const request = client.request({ ...options, agent: false, signal });
    request.on('error', reject);
    request.on('connect', (response, socket, head) => {
      if (response.statusCode !== 200) {
        socket.destroy();
        reject(new Error(`HTTP ${response.statusCode}`));
        return;
      }
      socket.unshift(head);
      resolve(socket);
    });
    request.end();
  });
}
