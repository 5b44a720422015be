import pLimit from 'p-limit';
import { createThreadPool } from '#threads';
import { overLimit, tooLarge } from './errors';
import { DEFAULT_SHEET_LIMITS, READING } from './limits';
import type * as worker from './sheets.worker';
import { SheetError, type LinkSheet, type SheetLimits } from './types';

const threads = createThreadPool<typeof worker>(new URL('./sheets.worker', import.meta.url), {
  maxThreads: READING.atOnce,
  resourceLimits: { maxOldGenerationSizeMb: READING.heapMib },
});
/** Files queue here and not in the pool, so that waiting does not use up their time. */
const fewAtOnce = pLimit(READING.atOnce);

async function readWithinLimits(bytes: Uint8Array, limits: SheetLimits) {
  const signal = AbortSignal.timeout(READING.seconds * 1000);
  return threads.run('read', { bytes, limits }, signal).catch((error: NodeJS.ErrnoException) => {
    if (!signal.aborted && error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw overLimit('effort', { seconds: READING.seconds, memory: READING.heapMib });
  });
}

/** Reads a list of links in any supported format, on another thread with bounded time and memory. */
export async function readLinkSheet(bytes: Uint8Array, limits = DEFAULT_SHEET_LIMITS): Promise<LinkSheet> {
  if (bytes.length > limits.maxBytes) throw tooLarge('bytes', limits.maxBytes);
  const { sheet, refusal } = await fewAtOnce(readWithinLimits, bytes, limits);
  if (refusal) throw new SheetError(refusal.text, refusal.isOverLimit);
  return sheet;
}
