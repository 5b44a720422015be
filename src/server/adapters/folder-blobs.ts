import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { freeBytes, renameDurably, syncFolder } from '../durable-files';
import { DiskFullError, type BlobStore } from '../services';
import { errorCode } from '../startup-error';

const MIB = 1024 * 1024;
const CHECK_EVERY_BYTES = 16 * MIB;

interface Options {
  root: string;
  scratchDir: string;
  /** Kept free, because the database shares the disk and must always be able to commit. */
  minFreeBytes: number;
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
    const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, highWaterMark: 2 * MIB, flush: true });
    try {
      await pipeline(watchingRoom(chunks), file);
      await mkdir(dirname(pathOf(id)), { recursive: true });
      await syncFolder(root);
      await renameDurably(draft, pathOf(id));
    } catch (error) {
      // The file may still be opening, and would then appear after its removal.
      if (!file.closed) await new Promise<void>((resolve) => file.destroy().once('close', resolve));
      await rm(draft, { force: true });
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
