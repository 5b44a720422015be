// Streams one item through the digests.
import type { Digester, Digests } from '../bytes';
import type { SourceItem } from './source';

/** Proof entries are kept in memory up to this size. Evidence files never are. */
export const MAX_PROOF_BYTES = 32 * 1024 * 1024;

export interface ReadOptions {
  createDigester: () => Digester | Promise<Digester>;
  onProgress?: (bytesRead: number, totalBytes: number) => void;
  /** Told where the content with each digest lies, so that a viewer can read it again. */
  onRead?: (sha256: string, item: SourceItem) => void;
}

export interface PackageEntry {
  path: string;
  bytes: number;
  /** Absent when the entry cannot be read as a plain file. */
  digests?: Digests;
  content?: Uint8Array;
}

export const totalBytesOf = (items: SourceItem[]) => items.reduce((sum, { bytes }) => sum + bytes, 0);

/** Gives the options for reading the next part, whose progress then counts towards that of all the items. */
export function progressOver<Options extends ReadOptions>(items: SourceItem[], options: Options) {
  const total = totalBytesOf(items);
  let done = 0;
  return ({ bytes }: { bytes: number }): Options => {
    const before = done;
    done += bytes;
    const onProgress = (read: number, whole: number) =>
      options.onProgress?.(before + (bytes * read) / (whole || 1), total);
    return { ...options, onProgress };
  };
}

/** The content is kept only if it has at most `maxKept` bytes. */
export async function readEntry(
  item: SourceItem,
  path: string,
  maxKept: number,
  options: ReadOptions,
): Promise<PackageEntry> {
  const entry = { path, bytes: item.bytes };
  const content = item.bytes <= maxKept ? new Uint8Array(item.bytes) : undefined;
  const digester = await options.createDigester();
  let position = 0;
  const sink = new WritableStream<Uint8Array>({
    async write(chunk) {
      content?.set(chunk, position);
      position += chunk.length;
      options.onProgress?.(position, item.bytes);
      await digester.update(chunk);
    },
  });
  const intact = await item.pipeTo(sink);
  const digests = await digester.finish();
  if (!intact || position !== item.bytes) return entry;
  options.onRead?.(digests.sha256, item);
  return { ...entry, digests, content };
}
