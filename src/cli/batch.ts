import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#generated/sdk/client/index';
import { getBatch, listBatchRows, listSkippedRows, type Batch } from '#generated/sdk/index';
import { dataOf } from './connection';
import { printToStderr } from './output';

/** Every server allows pages of this size, however low its operator has set the limit. */
const PAGE_SIZE = 100;
const POLL_MS = 500;

function describe({ status, total, progress, slowedHosts }: Batch): string {
  const { queued, running, partial, failed } = progress;
  return [
    `${total - queued - running} of ${total} done, ${partial} partial, ${failed} failed.`,
    status === 'paused' && 'Paused until the network is back.',
    slowedHosts.length > 0 && `Slowed down for ${slowedHosts.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function waitUntilFinished(client: Client, id: string) {
  for (let shown = ''; ; await sleep(POLL_MS)) {
    const batch = await dataOf(getBatch({ client, path: { id } }));
    if (describe(batch) !== shown) printToStderr((shown = describe(batch)));
    if (batch.status === 'finished') return;
  }
}

type Page<Item> = Promise<{ data?: { data: { list: Item[] } } }>;

async function* everyPage<Item>(load: (paging: { page: number; pageSize: number }) => Page<Item>) {
  for (let page = 1; ; page++) {
    const { list } = await dataOf(load({ page, pageSize: PAGE_SIZE }));
    yield* list;
    if (list.length < PAGE_SIZE) return;
  }
}

export const rowsOf = (client: Client, batchId: string) =>
  everyPage((paging) => listBatchRows({ client, query: { batchId, ...paging } }));

export const skippedRowsOf = (client: Client, id: string) =>
  everyPage((query) => listSkippedRows({ client, path: { id }, query }));
