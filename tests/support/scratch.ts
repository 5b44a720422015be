import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const cleanUps = [];

/** Runs when the test file is done, last registered first. */
export const atEnd = (cleanUp) => void cleanUps.push(cleanUp);

afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'yinzheng-test-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
