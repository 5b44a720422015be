import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';

const steps = [];

/** Runs when the test file is done, last registered first. */
export const atEnd = (step) => void steps.push(step);

export async function cleanUp() {
  for (const step of steps.splice(0).reverse()) await step();
}

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'yinzheng-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** For tests of durability. Other scratch folders may be in memory, where a sync does nothing. */
export const folderOnDisk = () => scratchFolder(inject('folders').disk);
