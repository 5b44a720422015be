// Reads a ZIP file that is an item of another, without holding it in memory.
import type { SourceItem, ZipSource } from './source';

/** A ZIP is read from its end, and then from its start with short steps back. Only a longer one starts over. */
const KEPT_BYTES = 16 * 1024 * 1024;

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

/** Random access to an item that can only be streamed. */
function rewindable(item: SourceItem) {
  let stream: ReturnType<typeof startReading> | undefined;
  async function stop() {
    await stream?.cancel();
    stream = undefined;
  }
  async function readNext(offset: number, length: number) {
    if (stream && offset < stream.start) await stop();
    stream ??= startReading(item);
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
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(step: () => Promise<Result>) {
    const turn = last.then(step);
    last = turn;
    return turn;
  }
  return {
    read: (offset: number, length: number) => inTurn(() => readNext(offset, length)),
    stop: () => inTurn(stop),
  };
}

const isZip = async (source: ZipSource) => new TextDecoder().decode(await source.read(0, 2)) === 'PK';

/** Undefined, without calling `use`, unless the item begins as a ZIP file does. */
export async function withNestedZip<Result>(item: SourceItem, use: (source: ZipSource) => Promise<Result>) {
  const direct = await item.open?.();
  if (direct) return (await isZip(direct)) ? use(direct) : undefined;
  const { read, stop } = rewindable(item);
  // The viewer reads single entries again later. Only then does the stream end with each.
  let isInUse = true;
  const source = { size: item.bytes, read, release: () => void (isInUse || stop()) };
  try {
    return (await isZip(source)) ? await use(source) : undefined;
  } finally {
    isInUse = false;
    await stop();
  }
}
