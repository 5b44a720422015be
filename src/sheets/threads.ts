import { setImmediate } from 'node:timers/promises';
import { serialize } from 'node:v8';
import pLimit from 'p-limit';
import { createThreadPool } from '#threads';
import { overLimit, tooLarge } from './errors';
import { DEFAULT_SHEET_LIMITS, READ_LIMITS } from './limits';
import type * as worker from './sheets.worker';
import { SheetError, type LinkSheet, type SheetLimits, type Table } from './types';

const readers = createThreadPool<typeof worker>(new URL('./sheets.worker', import.meta.url), {
  maxThreads: READ_LIMITS.atOnce,
  resourceLimits: { maxOldGenerationSizeMb: READ_LIMITS.heapMib },
});
/** Files queue here and not in the pool, so that waiting does not use up their time. */
const fewAtOnce = pLimit(READ_LIMITS.atOnce);

async function readWithinLimits(bytes: Uint8Array, limits: SheetLimits) {
  const signal = AbortSignal.timeout(READ_LIMITS.seconds * 1000);
  return readers.run('read', { bytes, limits }, signal).catch((error: NodeJS.ErrnoException) => {
    if (!signal.aborted && error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw overLimit('effort', { seconds: READ_LIMITS.seconds, memory: READ_LIMITS.heapMib });
  });
}

/** Reads a list of links in any supported format, on another thread with bounded time and memory. */
export async function readLinkSheet(bytes: Uint8Array, limits = DEFAULT_SHEET_LIMITS): Promise<LinkSheet> {
  if (bytes.length > limits.maxBytes) throw tooLarge('bytes', limits.maxBytes);
  const { sheet, refusal } = await fewAtOnce(readWithinLimits, bytes, limits);
  if (refusal) throw new SheetError(refusal.text, refusal.isOverLimit);
  return sheet;
}

export interface LongTable extends Omit<Table, 'rows'> {
  pages: AsyncIterable<Table['rows']>;
}

/** A large workbook takes a gigabyte while it is written, so only two are written at once. */
const writers = createThreadPool<typeof worker>(new URL('./sheets.worker', import.meta.url), {
  maxThreads: 2,
});

/** `writeWorkbook` on another thread, which it keeps busy for seconds with tens of thousands of rows. */
export async function writeLongWorkbook(tables: LongTable[]): Promise<Uint8Array> {
  const serialised = [];
  for (const table of tables) {
    // Page by page, because copying all the rows to the thread at once would hold up other requests.
    const pages = [];
    for await (const rows of table.pages) pages.push(await setImmediate(serialize(rows)));
    serialised.push({ ...table, pages });
  }
  return writers.run('write', serialised);
}
