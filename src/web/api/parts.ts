// Uploads in hashed parts, which go on after a lost network and resume after a closed tab.
import { sha256 as hash } from 'hash-wasm';
import { call } from './client';
import { RequestError } from './request-error';
import { upload } from './upload';

export const PART_BYTES = 8 * 2 ** 20;
const RETRY_MS = 3000;

/** Not `crypto.subtle`, which a page served over HTTP lacks. */
export const sha256Of = async (content: Blob | string) =>
  hash(typeof content === 'string' ? content : new Uint8Array(await content.arrayBuffer()));

export const describeParts = async (digests: string[]) => ({
  partCount: digests.length,
  partsDigest: await sha256Of(digests.join('')),
});

export async function storedDigests(id: string): Promise<Map<number, string>> {
  const { list } = await call('listParts', { id }, { background: true });
  return new Map(list.map(({ index, sha256 }) => [index, sha256]));
}

/** Retries for as long as the failure comes from the network or a gateway. */
export async function retryWhileOffline<Result>(
  work: () => Promise<Result>,
  onWaiting: (isWaiting: boolean) => void,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    signal?.throwIfAborted();
    try {
      const result = await work();
      onWaiting(false);
      return result;
    } catch (error) {
      if (!(error instanceof RequestError) || ![0, 502, 503, 504].includes(error.statusCode)) throw error;
      onWaiting(true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

interface Options {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
  onWaiting: (isWaiting: boolean) => void;
}

/** The same file gets the same id, so choosing it again sends only what the server lacks. */
export async function uploadInParts(file: File, { signal, onProgress, onWaiting }: Options) {
  const name = await sha256Of(JSON.stringify([file.name, file.size, file.lastModified]));
  const id = name.replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  const stored = await retryWhileOffline(() => storedDigests(id), onWaiting, signal);
  const digests: string[] = [];
  for (let start = 0; start < file.size; start += PART_BYTES) {
    const part = file.slice(start, start + PART_BYTES);
    const [index, sha256] = [digests.length, await sha256Of(part)];
    digests.push(sha256);
    const progress = (fraction: number) => onProgress((start + fraction * part.size) / file.size);
    if (stored.get(index) !== sha256)
      await retryWhileOffline(
        () => upload('uploadPart', { id, index, sha256 }, part, { signal, onProgress: progress }),
        onWaiting,
        signal,
      );
    progress(1);
  }
  const whole = { id, name: file.name, ...(await describeParts(digests)) };
  return retryWhileOffline(() => call('joinParts', whole, { signal }), onWaiting, signal);
}
