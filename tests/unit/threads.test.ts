import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createThreadPool } from '#threads';
import { scratchFolder } from '../support/scratch';

test('a task that is aborted or runs out of memory fails alone, and the pool goes on', async () => {
  const module = join(scratchFolder(), 'test.worker');
  writeFileSync(
    `${module}.ts`,
    `export const double = (value: number) => 2 * value;
    export function spin() { for (;;); }
    export function grow() { for (const all = []; ; ) all.push(Array(1e5).fill(0.5)); }`,
  );
  const pool = createThreadPool(pathToFileURL(module), {
    maxThreads: 1,
    resourceLimits: { maxOldGenerationSizeMb: 64 },
  });
  onTestFinished(pool.destroy);
  await expect(pool.run('spin', null, AbortSignal.timeout(1000))).rejects.toThrow('aborted');
  await expect(pool.run('grow', null)).rejects.toMatchObject({ code: 'ERR_WORKER_OUT_OF_MEMORY' });
  expect(await pool.run('double', 21)).toBe(42);
});
