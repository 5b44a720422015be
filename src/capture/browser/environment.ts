import { getServers } from 'node:dns';
import { readFile } from 'node:fs/promises';
import os from 'node:os';
import { proxyName } from '../guard/connect';
import type { CaptureSettings } from '../shared/settings';
import { usesSandbox } from './launch';
import { LANGUAGE, type Tab } from './tab';

export type Environment = Awaited<ReturnType<typeof observeEnvironment>>;

/** The state of browser and machine before the page is opened. It lists observations, and does not judge them. */
export async function observeEnvironment({ page, session, device }: Tab, settings: CaptureSettings) {
  const [version, history, storage, hostsFile] = await Promise.all([
    session.send('Browser.getVersion'),
    session.send('Page.getNavigationHistory'),
    page.context().storageState(),
    readHostsFile(),
  ]);
  return {
    profile: {
      kind: 'A new in-memory browser context, used for this capture only',
      cookies: storage.cookies.length,
      originsWithStorage: storage.origins.length,
      history: history.entries.map(({ url }) => url),
      cache: 'disabled',
    },
    hostsFile,
    proxy: {
      guard: 'All traffic passed the built-in egress guard. System proxy settings were not used.',
      upstream: settings.upstreamProxy ? proxyName(settings.upstreamProxy) : null,
    },
    dns: { method: "The operating system's resolver (getaddrinfo)", configuredResolvers: getServers() },
    clock: {
      source: "The capturing machine's system clock. Its synchronisation was not checked.",
      time: new Date().toISOString(),
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
    system: { name: os.type(), release: os.release(), architecture: os.arch(), node: process.version },
    browser: {
      version: version.product,
      headless: true,
      device: device.isPhone ? 'emulatedPhone' : 'desktop',
      userAgent: device.userAgent,
      ownUserAgent: version.userAgent,
      sandbox: usesSandbox(),
      viewport: device.viewport,
      touch: device.isPhone,
      language: LANGUAGE,
      serviceWorkers: 'blocked',
      sharedWorkers: 'disabled',
      certificateErrors: 'The page is loaded and the error reported',
    },
    product: { name: 'Yinzheng', version: settings.productVersion },
  };
}

export interface HostsEntry {
  address: string;
  names: string[];
}

const HOSTS_PATH = process.platform === 'win32' ? 'C:\\Windows\\System32\\drivers\\etc\\hosts' : '/etc/hosts';

export function parseHosts(text: string): HostsEntry[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const [content = ''] = line.split('#', 1);
    const [address, ...names] = content.trim().toLowerCase().split(/\s+/);
    return address && names.length > 0 ? [{ address, names }] : [];
  });
}

/** Only the entries for these hosts. The rest of the file is private to the server. */
export function entriesFor(entries: readonly HostsEntry[], hosts: readonly string[]): HostsEntry[] {
  const plain = (name: string) => name.toLowerCase().replace(/\.$/, '');
  const wanted = new Set(hosts.map(plain));
  return entries
    .map(({ address, names }) => ({ address, names: names.filter((name) => wanted.has(plain(name))) }))
    .filter(({ names }) => names.length > 0);
}

/** The environment as a report gives it, once the hosts that were visited are known. */
export function forHosts(environment: Environment, visited: readonly { host: string }[]) {
  const { path, entries } = environment.hostsFile;
  const hosts = visited.map(({ host }) => host);
  return { ...environment, hostsFile: { path, entries: entries && entriesFor(entries, hosts) } };
}

/** Entries are null when the file cannot be read, which differs from finding none. */
async function readHostsFile(): Promise<{ path: string; entries: HostsEntry[] | null }> {
  return { path: HOSTS_PATH, entries: await readFile(HOSTS_PATH, 'utf8').then(parseHosts, () => null) };
}
