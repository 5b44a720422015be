import { open, rename, statfs, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

export async function syncPath(path: string, flags = 'r'): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** A new name survives a power cut only once its folder is synced. Windows cannot, and need not. */
export const syncFolder = (folder: string) =>
  process.platform === 'win32' ? Promise.resolve() : syncPath(folder);

export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to);
  await syncFolder(dirname(to));
}

/** The file is whole or absent, and only its owner can read it. */
export async function writePrivateFile(path: string, content: string): Promise<void> {
  await writeFile(`${path}.new`, content, { mode: 0o600, flush: true });
  await renameDurably(`${path}.new`, path);
}
