import { createHash, randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openFolderBlobs } from '../../../src/server/adapters/folder-blobs';
import * as durableFiles from '../../../src/server/durable-files';
import { scratchFolder } from '../../support/scratch';

/** Enough for the store to sync on the way. */
const LARGE = Array(70).fill(randomBytes(1024 * 1024));

const scratchDir = scratchFolder();
const blobs = await openFolderBlobs({ root: join(scratchFolder(), 'blobs'), scratchDir, minFreeBytes: 0 });
const sample = await open(import.meta.filename);
const fileHandles = Object.getPrototypeOf(sample);
await sample.close();

afterEach(() => vi.restoreAllMocks());

async function sha256(chunks) {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

async function expectNothingLeftOf(id) {
  expect(await blobs.size(id)).toBeUndefined();
  expect(readdirSync(scratchDir)).toEqual([]);
}

test('a large blob reads back whole', async () => {
  await blobs.write('whole', LARGE);
  expect(await sha256(blobs.read('whole'))).toBe(await sha256(LARGE));
});

test.each([
  ['on the way', 'datasync'],
  ['at the end', 'sync'],
])('a sync that fails %s fails the write, and leaves nothing', async (_when, method) => {
  vi.spyOn(fileHandles, method).mockRejectedValueOnce(new Error('EIO'));
  // Otherwise the folder's sync could be the one that failed.
  const folderSyncs = vi.spyOn(durableFiles, 'syncFolder');
  await expect(blobs.write(method, LARGE)).rejects.toThrow('EIO');
  expect(folderSyncs).not.toHaveBeenCalled();
  await expectNothingLeftOf(method);
});

test('a source that breaks off leaves nothing', async () => {
  async function* broken() {
    yield* LARGE;
    throw new Error('cut');
  }
  await expect(blobs.write('broken', broken())).rejects.toThrow('cut');
  await expectNothingLeftOf('broken');
});
