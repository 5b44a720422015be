import { createWriteStream } from 'node:fs';
import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Dispatcher } from 'undici';
import { decoderFor, requestOver, startTls } from '../guard/request';
import type { Exchange, HeaderMap } from '../network/exchange';
import { bytesLeft, type Run } from '../run/run';
import { reasonOf } from '../shared/warnings';
import { isDiskError } from '../shared/files';
import { MediaFault } from './types';

const MAX_SILENCE_MS = 30_000;
const OVER_LIMIT = { zh: '已达到本次取证的字节上限', en: "the capture's limit of bytes was reached" };

/** A stream that fails drops its buffered data, and the start of a broken video is still evidence. */
async function* readUntilError(body: Readable, onBreak: (error: unknown) => void) {
  try {
    yield* body as AsyncIterable<Buffer>;
  } catch (error) {
    onBreak(error);
    for (let rest; (rest = body.read() as Buffer | null);) yield rest;
  }
}

async function receive(run: Run, exchange: Exchange, reply: Dispatcher.ResponseData, isSecure: boolean) {
  const headers = Object.entries(reply.headers).map(
    ([name, values = []]) => [name, [values].flat().join('\n')] as const,
  );
  exchange.response = {
    status: reply.statusCode,
    statusText: reply.statusText,
    headers: Object.fromEntries(headers),
    mimeType: String(reply.headers['content-type'] ?? '')
      .replace(/[;,].*/, '')
      .trim()
      .toLowerCase(),
    protocol: 'http/1.1',
    securityState: isSecure ? 'secure' : 'insecure',
  };
  const path = run.workspace.newScratchPath();
  const file = createWriteStream(path);
  // The guard counts compressed bytes. This bounds what they unpack to.
  const maxBytes = bytesLeft(run) + reply.body.readableLength;
  async function* bounded(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      if ((exchange.received += chunk.length) > maxBytes) throw new MediaFault(OVER_LIMIT);
      yield chunk;
    }
  }
  const decoder = decoderFor(reply);
  try {
    const breaks: unknown[] = [];
    await pipeline(
      readUntilError(reply.body, (error) => breaks.push(error)),
      decoder,
      bounded,
      file,
    );
    if (breaks.length > 0) throw breaks[0];
    exchange.state = 'finished';
  } finally {
    if (!file.closed) await new Promise<void>((resolve) => file.once('close', resolve));
    const truncated = exchange.state !== 'finished';
    if (!truncated || file.bytesWritten > 0) exchange.body = { path, bytes: file.bytesWritten, truncated };
    if (!(decoder instanceof PassThrough)) run.derived.bytesFetched += file.bytesWritten;
  }
}

/** One GET by the platform itself, through the guard. It joins the network record, and so the archive. */
export async function requestOnce(run: Run, url: URL, headers: HeaderMap, signal: AbortSignal) {
  const { guard } = run;
  const requestHeaders = { Host: url.host, Connection: 'close', ...headers, 'Accept-Encoding': 'identity' };
  const exchange: Exchange = {
    ...{ requestId: `platform ${run.recorder.exchanges.length}`, frameId: undefined, loaderId: '' },
    ...{ url: url.href, method: 'GET', type: 'Media', byPlatform: true, startedAt: new Date() },
    ...{ requestHeaders, requestBody: undefined, state: 'open', received: 0 },
  };
  run.recorder.exchanges.push(exchange);
  let isSecure = false;
  async function open() {
    const socket = await guard.dial(url, signal).catch((error: unknown) => {
      throw new MediaFault(
        guard.overLimit ? OVER_LIMIT : (guard.recordFor(url.href)?.fault ?? reasonOf(error)),
      );
    });
    if (url.protocol === 'http:') return socket;
    // As in the browser, a bad certificate is flagged and the content kept.
    const secure = await startTls(socket, url, signal, false);
    isSecure = secure.authorized;
    if (!isSecure) run.warnings.add('badCertificate', { host: url.host });
    return secure;
  }
  try {
    const timeouts = { headersTimeout: MAX_SILENCE_MS, bodyTimeout: MAX_SILENCE_MS };
    await requestOver(open, url, { method: 'GET', headers: requestHeaders, signal, ...timeouts }, (reply) =>
      receive(run, exchange, reply, isSecure),
    );
    return { exchange };
  } catch (error) {
    if (isDiskError(error)) throw error;
    const cause: unknown = signal.aborted ? signal.reason : error;
    const fault =
      cause instanceof MediaFault ? cause : new MediaFault(guard.overLimit ? OVER_LIMIT : reasonOf(cause));
    Object.assign(exchange, { state: 'failed', error: fault.message });
    return { exchange, fault };
  }
}
