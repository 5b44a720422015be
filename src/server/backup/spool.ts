import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { transact } from '../db/database';
import { freeBytes } from '../durable-files';
import { DiskFullError, type Uses } from '../services';
import { packPage } from './format';
import { snapshot, type Part } from './snapshot';

interface Spooled {
  kind: Part['kind'];
  path: string;
  /** Of the rows, jobs or blobs in it. */
  count: number;
}

async function encode(part: Part) {
  if (part.kind === 'head') return { content: JSON.stringify(part.head, null, 2), count: 0 };
  const { length } = part.kind === 'rows' ? part.page.rows : part.page;
  return { content: await packPage(part.page), count: length };
}

/**
 * A snapshot's parts, by way of the scratch folder. The transaction runs at the disk's pace,
 * because on the embedded database a slow reader would otherwise hold up every request.
 */
export async function* spooledSnapshot({ db, config, scratchDir }: Uses<'db' | 'config' | 'scratchDir'>) {
  const folder = await mkdtemp(join(scratchDir, 'backup-'));
  const ready = new Readable({ objectMode: true, read: () => undefined });
  const writing = transact(db, async (tx) => {
    let number = 0;
    for await (const part of snapshot(tx)) {
      if (ready.destroyed) throw new Error('The reader has gone');
      const { content, count } = await encode(part);
      if ((await freeBytes(folder)) - content.length < config.minFreeBytes)
        throw new DiskFullError('The disk is full');
      const path = join(folder, String(number++));
      await writeFile(path, content, { mode: 0o600 });
      ready.push({ kind: part.kind, path, count } satisfies Spooled);
    }
  }).then(
    () => ready.push(null),
    (error: Error) => ready.destroy(error),
  );
  try {
    for await (const { path, ...part } of ready as AsyncIterable<Spooled>) {
      yield { ...part, content: await readFile(path) };
      await rm(path);
    }
  } finally {
    ready.destroy();
    await writing;
    await rm(folder, { recursive: true, force: true });
  }
}
