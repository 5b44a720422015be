import { setImmediate } from 'node:timers/promises';
import { serialize } from 'node:v8';
import { createThreadPool } from '#threads';
import type * as worker from './sheets.worker';
import type { Table } from './types';

export interface LongTable extends Omit<Table, 'rows'> {
  pages: AsyncIterable<Table['rows']>;
}

/** A large workbook takes a gigabyte while it is written, so only two are written at once. */
const threads = createThreadPool<typeof worker>(new URL('./sheets.worker', import.meta.url), {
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
  return threads.run('write', serialised);
}
