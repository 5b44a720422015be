import { readFile } from 'node:fs/promises';

export interface HostsEntry {
  address: string;
  names: string[];
}

const PATH = process.platform === 'win32' ? 'C:\\Windows\\System32\\drivers\\etc\\hosts' : '/etc/hosts';

export function parseHosts(text: string): HostsEntry[] {
  return text.split(/[\r\n]+/).flatMap((line) => {
    const [content = ''] = line.split('#', 1);
    const [address, ...names] = content.trim().toLowerCase().split(/\s+/);
    return address && names.length > 0 ? [{ address, names }] : [];
  });
}

/** Only what bears on these hosts: the rest of the file is the server's own business. */
export function entriesFor(entries: readonly HostsEntry[], hosts: readonly string[]): HostsEntry[] {
  const plain = (name: string) => name.toLowerCase().replace(/\.$/, '');
  const wanted = new Set(hosts.map(plain));
  return entries
    .map(({ address, names }) => ({ address, names: names.filter((name) => wanted.has(plain(name))) }))
    .filter(({ names }) => names.length > 0);
}

/** Entries are null when the file cannot be read, which differs from finding none. */
export async function readHostsFile(): Promise<{ path: string; entries: HostsEntry[] | null }> {
  return { path: PATH, entries: await readFile(PATH, 'utf8').then(parseHosts, () => null) };
}
