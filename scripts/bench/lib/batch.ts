import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '#generated/sdk/client/index';
import { getBatch, readImport, submitBatch, type CaptureType } from '#generated/sdk/index';
import type { ServerAddress } from '../../../src/server';

export const linksTo = (page: URL, count: number) =>
  Array.from({ length: count }, (_, index) => `${page.href}?n=${index}`);

/** Imports the links, and resolves when all are sealed. Anything but `complete` is an error. */
export async function captureBatch(
  { url, token }: ServerAddress,
  links: string[],
  type: CaptureType = 'web',
) {
  const options = {
    client: createClient({ baseUrl: url, headers: { Authorization: `Bearer ${token}` } }),
    throwOnError: true,
  } as const;
  const read = await readImport({
    ...options,
    query: { name: 'links.txt' },
    body: new Blob([links.join('\n')]),
  });
  let batch = (await submitBatch({ ...options, body: { importId: read.data.data.id, type } })).data.data;
  while (batch.status !== 'finished') {
    await sleep(250);
    batch = (await getBatch({ ...options, path: { id: batch.id } })).data.data;
  }
  if (batch.progress.complete !== links.length)
    throw new Error(`Not all are complete: ${JSON.stringify(batch.progress)}`);
}
