// Uploads in hashed parts, which go on after a lost network and resume after a closed tab.
import { sha256 as hash } from 'hash-wasm';
import type { PartList } from '#generated/types';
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

export const digestsByIndex = ({ list }: PartList) =>
  new Map(list.map(({ index, sha256 }) => [index, sha256]));

export const storedDigests = (id: string) =>
  call('listParts', { id }, { background: true }).then(digestsByIndex);

/** The failure comes from the network or a gateway. */
export const isOffline = (error: unknown) =>
  error instanceof RequestError && [0, 502, 503, 504].includes(error.statusCode);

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
      if (!isOffline(error)) throw error;
      onWaiting(true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export interface Options {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
  onWaiting: (isWaiting: boolean) => void;
}

/** Where the parts of one file go. */
export interface PartStore {
  stored: () => Promise<Map<number, string>>;
  send: (index: number, sha256: string, part: Blob, options: Omit<Options, 'onWaiting'>) => Promise<unknown>;
}

/** The same traits give the same id, so choosing a file again sends only what the server lacks. */
export const idFrom = async (...traits: (string | number)[]) =>
  (await sha256Of(JSON.stringify(traits))).replace(/(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');

export async function sendParts(file: File, store: PartStore, { signal, onProgress, onWaiting }: Options) {
  const stored = await retryWhileOffline(store.stored, onWaiting, signal);
  const digests: string[] = [];
  for (let start = 0; start < file.size; start += PART_BYTES) {
    const part = file.slice(start, start + PART_BYTES);
    const [index, sha256] = [digests.length, await sha256Of(part)];
    digests.push(sha256);
    const progress = (fraction: number) => onProgress((start + fraction * part.size) / file.size);
    if (stored.get(index) !== sha256)
      await retryWhileOffline(
        () => store.send(index, sha256, part, { signal, onProgress: progress }),
        onWaiting,
        signal,
      );
    progress(1);
  }
  return { name: file.name, ...(await describeParts(digests)) };
}

export async function uploadInParts(file: File, options: Options) {
  const { signal, onWaiting } = options;
  const id = await idFrom(file.name, file.size, file.lastModified);
  const store: PartStore = {
    stored: () => storedDigests(id),
    send: (index, sha256, ...rest) => upload('uploadPart', { id, index, sha256 }, ...rest),
  };
  const whole = { id, ...(await sendParts(file, store, options)) };
  return retryWhileOffline(() => call('joinParts', whole, { signal }), onWaiting, signal);
}
