// Tells an embedded database from a copy of it. The mark is a file that names its own inode and time of birth:
// renaming or mounting the folder keeps both, and a copy gets new ones. The path, the device and the host do not count.
import { existsSync, type BigIntStats } from 'node:fs';
import { open, readFile, stat } from 'node:fs/promises';
import type { DataLayout } from './data-folder';
import { renameDurably } from './durable-files';

const stampOf = ({ ino, birthtimeNs }: BigIntStats) => `${ino} ${birthtimeNs}`;

/** A new file each time, so that an older copy which is written over this folder does not match either. */
export async function markOriginal({ copyMark }: DataLayout) {
  const file = await open(`${copyMark}.new`, 'w', 0o600);
  try {
    await file.writeFile(stampOf(await file.stat({ bigint: true })));
    await file.sync();
  } finally {
    await file.close();
  }
  await renameDurably(`${copyMark}.new`, copyMark);
}

/** A folder without the mark is a copy if it is younger than its log. */
export async function isCopy({ copyMark, identity }: DataLayout, logStart: Date) {
  if (!existsSync(copyMark)) return (await stat(identity)).birthtime > logStart;
  return (await readFile(copyMark, 'utf8')) !== stampOf(await stat(copyMark, { bigint: true }));
}
