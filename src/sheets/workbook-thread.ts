import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Table } from './types';

export interface LongTable extends Omit<Table, 'rows'> {
  pages: AsyncIterable<Table['rows']>;
}

/** A new table, more rows for the last one, or the end. */
export type Piece = Omit<Table, 'rows'> | Table['rows'] | null;

/** A large workbook takes a gigabyte while it is written. */
const inTurn = pLimit(2);

async function writeOnThread(tables: LongTable[]): Promise<Uint8Array> {
  const worker = new Worker(new URL('./write-worker.js', import.meta.url), {
    workerData: import.meta.url.endsWith('.ts'),
    execArgv: [],
  });
  const send = (piece: Piece) => worker.postMessage(piece);
  async function sendAll() {
    for (const { pages, ...table } of tables) {
      send(table);
      for await (const rows of pages) await nextTurn(send(rows));
    }
    send(null);
  }
  try {
    const [[bytes]] = await Promise.all([once(worker, 'message') as Promise<[Uint8Array]>, sendAll()]);
    return bytes;
  } finally {
    await worker.terminate();
  }
}

/** `writeWorkbook` on a thread of its own, which it keeps busy for seconds with tens of thousands of rows. */
export const writeLongWorkbook = (tables: LongTable[]) => inTurn(writeOnThread, tables);
