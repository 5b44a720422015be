import { accessSync, constants, existsSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { freemem, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuild } from '../../scripts/lib/setup.js';

const MEMORY = '/dev/shm';
const ROOMY_BYTES = 8 * 1024 ** 3;

/** Containers often make it tiny, or forbid the programs that some tests write. */
function memoryWillDo() {
  const probe = join(MEMORY, `yinzheng-probe-${process.pid}`);
  try {
    const { bavail, bsize } = statfsSync(MEMORY);
    if (Math.min(bavail * bsize, freemem()) < ROOMY_BYTES) return false;
    writeFileSync(probe, '', { mode: 0o700 });
    accessSync(probe, constants.X_OK);
    return true;
  } catch {
    return false;
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}

export async function setup({ provide }) {
  // Packages hold the built verify.html, and the end-to-end tests run the built product.
  await ensureBuild();

  const disk = tmpdir();
  const inMemory = !process.env.TMPDIR && memoryWillDo();
  const run = mkdtempSync(join(inMemory ? MEMORY : disk, 'yinzheng-run-'));
  provide('folders', { run, disk });
  // Workers, servers and browsers inherit it.
  if (inMemory) process.env.TMPDIR = run;
  // Vitest skips teardown when it is interrupted, and what is left here would hold on to memory.
  process.once('exit', () => rmSync(run, { recursive: true, force: true, maxRetries: 3 }));
}
