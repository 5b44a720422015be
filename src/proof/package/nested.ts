// Reads a ZIP file that is an item of another, without holding it in memory.
import type { SourceItem, ZipSource } from './source';

/** A ZIP is read from its end, and then from its start with short steps back. Only a longer one starts over. */
const KEPT_BYTES = 4 * 1024 * 1024;

function startReading(item: SourceItem) {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const reader = readable.getReader();
  const cancel = () => reader.cancel().catch(() => undefined);
  // An item that fails may leave its stream open.
  void item.pipeTo(writable).then((isIntact) => (isIntact ? undefined : cancel()), cancel);
  const next = () =>
    reader.read().then(
      ({ value }) => value,
      () => undefined,
    );
  return { next, cancel, chunks: [] as Uint8Array[], start: 0, end: 0 };
}

/** Undefined, without calling `use`, unless the item begins as a ZIP file does. */
export async function withNestedZip<Result>(item: SourceItem, use: (source: ZipSource) => Promise<Result>) {
  let stream = startReading(item);
  async function readNext(offset: number, length: number) {
    if (offset < stream.start) {
      await stream.cancel();
      stream = startReading(item);
    }
    const { chunks, next } = stream;
    for (let chunk; stream.end < offset + length && (chunk = await next());) {
      chunks.push(chunk);
      stream.end += chunk.length;
      while (chunks[0] && stream.start + chunks[0].length < offset - KEPT_BYTES)
        stream.start += chunks.shift()?.length ?? 0;
    }
    const bytes = new Uint8Array(Math.max(0, Math.min(length, stream.end - offset)));
    let at = stream.start - offset;
    for (const chunk of chunks) {
      if (at < bytes.length && at + chunk.length > 0)
        bytes.set(chunk.subarray(Math.max(0, -at), bytes.length - at), Math.max(0, at));
      at += chunk.length;
    }
    return bytes;
  }
  let last = Promise.resolve(new Uint8Array());
  const read = (offset: number, length: number) => (last = last.then(() => readNext(offset, length)));
  try {
    const isZip = new TextDecoder().decode(await read(0, 2)) === 'PK';
    return isZip ? await use({ size: item.bytes, read }) : undefined;
  } finally {
    await stream.cancel();
  }
}
