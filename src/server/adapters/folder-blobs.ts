import { createReadStream } from 'node:fs';
import { mkdir, open, rm, stat, type FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { freeBytes, renameDurably, syncFolder } from '../durable-files';
import { DiskFullError, type BlobStore } from '../services';
import { errorCode } from '../startup-error';

const MIB = 1024 * 1024;
const CHECK_EVERY_BYTES = 16 * MIB;
const SYNC_EVERY_BYTES = 64 * MIB;

interface Options {
  root: string;
  scratchDir: string;
  /** Kept free, because the database shares the disk and must always be able to commit. */
  minFreeBytes: number;
}

/** Lets the disk work while more arrives, which leaves little for the last sync to wait for. */
async function* withPeriodicSync(chunks: AsyncIterable<Uint8Array>, file: FileHandle) {
  let syncing: Promise<void> | undefined;
  let unsynced = 0;
  for await (const chunk of chunks) {
    yield chunk;
    unsynced += chunk.length;
    if (unsynced < SYNC_EVERY_BYTES) continue;
    await syncing;
    unsynced = 0;
    syncing = file.datasync();
    // The system reports a failed sync only once, so each is awaited. This marks it as handled until then.
    syncing.catch(() => undefined);
  }
  await syncing;
}

export async function openFolderBlobs({ root, scratchDir, minFreeBytes }: Options): Promise<BlobStore> {
  const pathOf = (id: string) => join(root, id.slice(0, 2), id);
  await mkdir(root, { recursive: true, mode: 0o700 });
  await syncFolder(dirname(root));

  async function ensureRoom(bytes: number) {
    if ((await freeBytes(root)) - bytes < minFreeBytes) throw new DiskFullError('The disk is full');
  }

  async function* watchingRoom(chunks: AsyncIterable<Uint8Array>) {
    let unchecked = CHECK_EVERY_BYTES;
    for await (const chunk of chunks) {
      if (unchecked >= CHECK_EVERY_BYTES) {
        await ensureRoom(chunk.length);
        unchecked = 0;
      }
      unchecked += chunk.length;
      yield chunk;
    }
  }

  async function write(id: string, chunks: AsyncIterable<Uint8Array>) {
    const draft = join(scratchDir, id);
    const file = await open(draft, 'wx', 0o600);
    try {
      const sink = file.createWriteStream({ highWaterMark: 2 * MIB, flush: true });
      await pipeline(withPeriodicSync(watchingRoom(chunks), file), sink);
      await mkdir(dirname(pathOf(id)), { recursive: true });
      await syncFolder(root);
      await renameDurably(draft, pathOf(id));
    } catch (error) {
      await file.close().finally(() => rm(draft, { force: true }));
      throw error;
    }
  }

  return {
    write,
    ensureRoom,
    read: (id, range) => createReadStream(pathOf(id), { ...range, highWaterMark: MIB / 4 }),
    remove: (id) => rm(pathOf(id), { force: true }),
    size: (id) =>
      stat(pathOf(id)).then(
        ({ size }) => size,
        (error: unknown) => {
          if (errorCode(error) === 'ENOENT') return undefined;
          throw error;
        },
      ),
  };
}
