import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, inject } from 'vitest';

const cleanUps = [];

/** Runs when the test file is done, last registered first. */
export const atEnd = (cleanUp) => void cleanUps.push(cleanUp);

afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'yinzheng-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** For tests of durability. Other scratch folders may be in memory, where a sync does nothing. */
export const folderOnDisk = () => scratchFolder(inject('folders').disk);
