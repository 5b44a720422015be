import { CaptureFault } from '../shared/warnings';
import { classifyAddress } from './address-class';

export interface Target {
  /** A name or an address, without brackets. */
  host: string;
  port: number;
  /** `host:port`, as YINZHENG_ALLOW_HOSTS takes it. */
  authority: string;
}

export function targetOf(url: URL): Target {
  const secure = url.protocol === 'https:' || url.protocol === 'wss:';
  const port = Number(url.port || (secure ? 443 : 80));
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port, authority: `${url.hostname}:${port}` };
}

/** Reads `host:port` as a browser would, so that two spellings of one host compare equal. */
export function parseAuthority(text: string): Target | undefined {
  const url = `http://${text}`;
  if (!/^[^/\\?#@\s]+:\d+$/.test(text) || !URL.canParse(url)) return undefined;
  return targetOf(new URL(url));
}

/** One private address refuses the whole name, because DNS rebinding mixes public and private answers. */
export function refusalFor(
  target: Target,
  addresses: readonly string[],
  allowHosts: readonly string[],
): CaptureFault | undefined {
  if (allowHosts.some((entry) => parseAuthority(entry.trim())?.authority === target.authority)) {
    return undefined;
  }
  const address = addresses.find((candidate) => classifyAddress(candidate) !== 'public');
  if (address === undefined) return undefined;
  const code = classifyAddress(address) === 'benchmark' ? 'fakeAddress' : 'addressRefused';
  return new CaptureFault(code, { target: target.authority, address });
}

export function parseCaptureUrl(text: string): URL {
  const url = URL.parse(text);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new CaptureFault('invalidUrl');
  if (url.username || url.password) throw new CaptureFault('credentialsInUrl');
  return url;
}
