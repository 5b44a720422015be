import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { FileDigests } from '#generated/types';
import type { ServerAddress } from '../../../src/server';

/** Resolves when the server has answered, which it does once the file is durable. */
export async function upload({ url, token }: ServerAddress, chunks: Uint8Array[]) {
  const outgoing = request(`${url}/api/file/upload?name=bench.bin`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/octet-stream',
      'content-length': chunks.reduce((sum, chunk) => sum + chunk.length, 0),
    },
  });
  const answered = once(outgoing, 'response') as Promise<[IncomingMessage]>;
  const [[response]] = await Promise.all([answered, pipeline(chunks, outgoing)]);
  const reply = (await json(response)) as {
    data: (FileDigests & { id: string }) | null;
    errorMessage?: string;
  };
  if (!reply.data) throw new Error(reply.errorMessage);
  return reply.data;
}
