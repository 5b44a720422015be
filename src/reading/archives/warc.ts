// The answers in a WACZ's WARC files. warcio sets no limit on what it unpacks, and does not know Brotli.
import { brotliDecompressSync, constants, unzipSync } from 'node:zlib';
import { ARCHIVE, EFFORT } from '../limits';
import { PROBLEMS, Unreadable } from '../problems';
import { readMessage, type Message } from './message';

const MAX_REDIRECTS = 10;

export interface Answer {
  url: string;
  time: string;
  status: number;
  contentType: string;
  location: string;
  /** The record that holds the body: for a revisit, an earlier one. */
  stored: () => Message | undefined;
}

export const normalised = (address: string, base?: string) =>
  (URL.parse(address, base)?.href ?? address).replace(/#.*/, '');

/** A body that only claims to be in chunks stays as it is. */
function joinChunks(body: Buffer): Buffer {
  const joined = Buffer.allocUnsafe(body.length);
  let [at, length] = [0, 0];
  for (;;) {
    const [line, hex = ''] =
      /^(?:\r\n)?([\da-f]{1,8})(?:;.*)?\r\n/i.exec(body.toString('latin1', at, at + 80)) ?? [];
    const size = parseInt(hex, 16);
    if (!line || size === 0) return line || at > 0 ? joined.subarray(0, length) : body;
    const start = at + line.length;
    at = Math.min(start + size, body.length);
    length += body.copy(joined, length, start, at);
  }
}

export class Answers {
  /** Whether a file ended within a record, or held something else. */
  isCut = false;
  private readonly byUrl = new Map<string, Answer[]>();
  private readonly byDigest = new Map<string, Message>();
  private readonly originals = new Map<string, Message>();
  private bytesLeft = EFFORT.unpackedBytes;
  private records = 0;

  /** The addresses, in the order in which they were recorded. */
  get urls(): string[] {
    return [...this.byUrl.keys()];
  }

  /** Counts unpacked bytes against the limit of the whole archive. */
  spend(bytes: number): void {
    if ((this.bytesLeft -= bytes) < 0) throw new Unreadable(PROBLEMS.unpacked);
  }

  add(file: Buffer): void {
    const isPacked = file.toString('latin1', 0, 2) === '\x1f\x8b';
    // The packed bytes were counted, and are now let go.
    if (isPacked) this.bytesLeft += file.length;
    let rest = isPacked ? this.unpack(file, 'gzip') : file;
    if (!rest) throw new Unreadable(PROBLEMS.damaged);
    while (rest.length > 0) {
      if (++this.records > ARCHIVE.parts) throw new Unreadable(PROBLEMS.parts);
      const record = readMessage(rest);
      const length = Number(/^\d+$/.exec(record?.header('content-length') ?? '')?.[0]);
      if (!record?.firstLine.startsWith('WARC/') || !(length <= record.body.length)) {
        this.isCut = true;
        return;
      }
      this.keep({ ...record, body: record.body.subarray(0, length) });
      const gap = /^[\r\n]*/.exec(record.body.toString('latin1', length, length + 16))?.[0].length ?? 0;
      rest = record.body.subarray(length + gap);
    }
  }

  /** Follows redirects. Of several answers to one address, it takes the nearest to `time`, or else the first good one. */
  find(url: string, time = '', redirects = 0): Answer | undefined {
    const all = this.byUrl.get(url) ?? [];
    const distance = (answer: Answer) => Math.abs(Date.parse(answer.time) - Date.parse(time)) || 0;
    const nearest = (answers: Answer[]) =>
      answers.reduce((best, each) => (best && distance(best) <= distance(each) ? best : each), answers.at(0));
    // A site may redirect to the same address, once it has set a cookie.
    const answer =
      nearest(all.filter(({ status }) => status === 200)) ??
      nearest(all.filter(({ location }) => location !== url));
    if (!answer?.location) return answer;
    return redirects < MAX_REDIRECTS ? this.find(answer.location, time, redirects + 1) : undefined;
  }

  /** Some tools store a body unpacked, under the headers that it came with. */
  contentOf(answer: Answer): Buffer | undefined {
    const stored = answer.stored();
    if (!stored) return undefined;
    const body = /chunked/i.test(stored.header('transfer-encoding')) ? joinChunks(stored.body) : stored.body;
    const encoding = stored.header('content-encoding').toLowerCase();
    // Node 20 cannot unpack Zstandard.
    if (body.toString('hex', 0, 4) === '28b52ffd') return undefined;
    const unpacked = /gzip|deflate|br/.test(encoding) ? this.unpack(body, encoding) : undefined;
    return unpacked?.length ? unpacked : body;
  }

  /** Undefined if the bytes are not packed so. What was cut off gives its beginning. */
  private unpack(bytes: Buffer, encoding: string): Buffer | undefined {
    const maxOutputLength = Math.max(1, this.bytesLeft);
    let unpacked: Buffer;
    try {
      unpacked =
        encoding === 'br'
          ? brotliDecompressSync(bytes, { maxOutputLength })
          : unzipSync(bytes, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE')
        throw new Unreadable(PROBLEMS.unpacked);
      return undefined;
    }
    this.spend(unpacked.length);
    return unpacked;
  }

  private keep(record: Message) {
    const type = record.header('warc-type');
    if (!/^(response|revisit|resource)$/.test(type)) return;
    const url = normalised(record.header('warc-target-uri').replace(/^<|>$/g, ''));
    const http = type === 'resource' ? undefined : readMessage(record.body);
    const digest = record.header('warc-payload-digest');
    const own = type === 'revisit' ? undefined : (http ?? record);
    if (own && digest && !this.byDigest.has(digest)) this.byDigest.set(digest, own);
    const status = Number(http?.firstLine.split(' ')[1] ?? 200);
    // These have none or only a part of the file.
    if ([204, 206].includes(status) || (status === 304 && own)) return;
    const location = status >= 300 && status < 400 ? http?.header('location') : '';
    const refersTo = normalised(record.header('warc-refers-to-target-uri') || url);
    const stored = () => own ?? this.byDigest.get(digest) ?? this.originals.get(refersTo);
    if (own && status === 200 && !this.originals.has(url)) this.originals.set(url, own);
    const answers = this.byUrl.get(url) ?? [];
    this.byUrl.set(url, answers);
    if (answers.length >= ARCHIVE.pages) return;
    answers.push({
      url,
      time: record.header('warc-date'),
      status: status === 304 ? 200 : status,
      get contentType() {
        return http?.header('content-type') || (stored()?.header('content-type') ?? '');
      },
      location: location ? normalised(location, url) : '',
      stored,
    });
  }
}
