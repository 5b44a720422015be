// Tells an embedded database from a copy of it. The mark names an empty file with its inode and time of birth:
// renaming or mounting the folder keeps both, and a copy gets new ones. The path, the device and the host do not count.
// It cannot name itself: on a kernel without statx, Node gives a file's last change as its birth.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import type { DataLayout } from './data-folder';
import { writePrivateFile } from './durable-files';

async function stampOf(path: string) {
  const { ino, birthtimeNs } = await stat(path, { bigint: true });
  return `${ino}:${birthtimeNs}`;
}

async function readMark(copyMark: string) {
  if (!existsSync(copyMark)) return undefined;
  const [id, stamp] = (await readFile(copyMark, 'utf8')).split(' ');
  return { file: `${copyMark}-${id}`, stamp };
}

/** A new file each time, so that an older copy which is written over this folder does not match either. */
export async function markOriginal({ copyMark }: DataLayout) {
  const [former, id] = [await readMark(copyMark), randomUUID()];
  const file = `${copyMark}-${id}`;
  await writeFile(file, '', { flush: true });
  await writePrivateFile(copyMark, `${id} ${await stampOf(file)}`);
  if (former) await rm(former.file, { force: true });
}

/** A folder without the mark is a copy if it is younger than its log. */
export async function isCopy({ copyMark, identity }: DataLayout, logStart: Date) {
  const mark = await readMark(copyMark);
  if (!mark) return (await stat(identity)).birthtime > logStart;
  return !existsSync(mark.file) || mark.stamp !== (await stampOf(mark.file));
}
