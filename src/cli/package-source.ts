import { lstat, readdir, stat, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { PackageSource, SourceItem } from '#proof';
import { cannotRead, refuseUnreadable, withFile } from './files';

/** Far more than any bundle has, and little enough to refuse a whole disk quickly. */
const MAX_ITEMS = 20_000;

async function pipeFile(path: string, sink: WritableStream<Uint8Array>) {
  await withFile(path, (file) =>
    pipeline(file.createReadStream({ autoClose: false }), Writable.fromWeb(sink)).catch(
      refuseUnreadable(path),
    ),
  );
  return true;
}

async function readFrom(file: FileHandle, position: number, length: number) {
  const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** Each read opens the file anew, so that a folder of hundreds of packages holds none open. */
const openFile = (path: string, size: number) =>
  Promise.resolve({
    size,
    read: (position: number, length: number) => withFile(path, (file) => readFrom(file, position, length)),
  });

/** Links are listed, but never followed. */
async function listFolder(top: string): Promise<SourceItem[]> {
  const items: SourceItem[] = [];
  const folders = [''];
  for (const folder of folders) {
    const within = join(top, folder);
    for (const child of (await readdir(within).catch(refuseUnreadable(within))).sort()) {
      if (items.length === MAX_ITEMS)
        throw cannotRead(top, `it holds over ${MAX_ITEMS} files, so it is not one package's folder`);
      const path = join(within, child);
      const stats = await lstat(path).catch(refuseUnreadable(path));
      const name = folder + child + (stats.isDirectory() ? '/' : '');
      if (stats.isDirectory()) folders.push(name);
      items.push(
        stats.isFile()
          ? {
              name,
              bytes: stats.size,
              pipeTo: (sink) => pipeFile(path, sink),
              open: () => openFile(path, stats.size),
            }
          : { name, bytes: 0, pipeTo: () => Promise.resolve(stats.isDirectory()) },
      );
    }
  }
  return items;
}

/** Opens a ZIP file, or the folder that it was unpacked to, for the length of `use`. */
export async function withPackage<Result>(path: string, use: (source: PackageSource) => Promise<Result>) {
  if ((await stat(path).catch(refuseUnreadable(path))).isDirectory())
    return use({ items: await listFolder(path) });
  return withFile(path, (file, size) =>
    use({ size, read: (position, length) => readFrom(file, position, length) }),
  );
}
