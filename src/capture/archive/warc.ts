import { createReadStream, readFileSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip, gzipSync } from 'node:zlib';
import { WARCRecord, WARCSerializer } from 'warcio';
import { hasWholeFile, isArchivable, isUnshownError, type Exchange } from '../network/exchange';
import { indexLine } from './cdxj';
import { requestHead, responseHead } from './http-head';

export const WARC_NAME = 'data.warc.gz';
const warcVersion = 'WARC/1.1';

/** Deflating these again takes much of an archive's time, and saves nothing. */
const PACKED_TYPES = /^(image\/(jpeg|png|gif|webp|avif)|video\/|audio\/|font\/woff)/;

/** Up to this size, setting up streams costs more than the work itself. */
const SMALL_BYTES = 64 * 1024;

interface Content {
  bytes: number;
  read(): AsyncIterable<Uint8Array>;
}

const inMemory = (bytes: Buffer = Buffer.alloc(0)): Content => ({
  bytes: bytes.length,
  read: () => Readable.from([bytes]),
});

function contentOf({ body }: Exchange): Content {
  if (!body || body.bytes <= SMALL_BYTES) return inMemory(body && readFileSync(body.path));
  // Opened only once it is read. A cancellation removes the file, and an unhandled stream error ends the process.
  async function* read() {
    if (body) yield* createReadStream(body.path);
  }
  return { bytes: body.bytes, read };
}

/** Writes a WARC file and returns its sorted CDXJ index. */
export async function writeWarc(path: string, exchanges: readonly Exchange[], software: string) {
  const file = await open(path, 'w');
  try {
    const info = inMemory(Buffer.from(`software: ${software}\r\nformat: WARC File Format 1.1\r\n`));
    const infoRecord = WARCRecord.create({ type: 'warcinfo', filename: WARC_NAME, warcVersion }, info.read());
    let offset = await append(file, infoRecord, info);

    const index: string[] = [];
    const wholeFiles = new Set(exchanges.filter(hasWholeFile).map(({ url }) => url));
    for (const exchange of exchanges.filter(isArchivable)) {
      const { body, requestBody } = exchange;
      const common = { url: exchange.url, date: exchange.startedAt.toISOString(), warcVersion } as const;

      const received = contentOf(exchange);
      const head = responseHead(exchange.response, body?.bytes ?? 0);
      const warcHeaders: Record<string, string> = {};
      if (body?.truncated) warcHeaders['WARC-Truncated'] = isUnshownError(exchange) ? 'unspecified' : 'time';
      // The browser never reads the body of a redirect.
      if (!body && head.httpHeaders.some(([name]) => /^x-archive-orig-/i.test(name))) {
        warcHeaders['WARC-Truncated'] = 'unspecified';
      }
      const record = WARCRecord.create(
        { ...common, ...head, type: 'response', warcHeaders },
        received.read(),
      );
      const length = await append(file, record, received, PACKED_TYPES.test(exchange.response.mimeType));
      const digest = record.warcPayloadDigest ?? '';
      // Replay takes one response for a URL, and can cut ranges from a whole file but not join them.
      if (hasWholeFile(exchange) || !wholeFiles.has(exchange.url) || exchange.response.status !== 206) {
        index.push(indexLine(exchange, { digest, offset, length, filename: WARC_NAME }));
      }

      const sent = inMemory(requestBody);
      const pairing = { 'WARC-Concurrent-To': record.warcHeader('WARC-Record-ID') ?? '' };
      const options = { ...common, ...requestHead(exchange), warcHeaders: pairing };
      offset +=
        length + (await append(file, WARCRecord.create({ ...options, type: 'request' }, sent.read()), sent));
    }
    return index.sort().join('');
  } finally {
    await file.close();
  }
}

/** Appends a record as a gzip member of its own, which lets a reader seek to it. Returns its size. */
async function append(
  file: FileHandle,
  record: WARCRecord,
  content: Content,
  isPacked = false,
): Promise<number> {
  // warcio would hold the body in memory between digesting and writing it. Reading it twice does not.
  const rereading = { write() {}, purge() {}, readAll: () => content.read() };
  const serialiser = new WARCSerializer(record, { gzip: false }, rereading);
  const level = isPacked ? constants.Z_NO_COMPRESSION : constants.Z_BEST_SPEED;
  if (content.bytes <= SMALL_BYTES) {
    const member = gzipSync(await buffer(serialiser.generateRecord()), { level });
    await file.appendFile(member);
    return member.length;
  }
  const gzip = createGzip({ level, chunkSize: 256 * 1024 });
  let size = 0;
  await pipeline(serialiser.generateRecord(), gzip, async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) {
      await file.appendFile(chunk);
      size += chunk.length;
    }
  });
  return size;
}
