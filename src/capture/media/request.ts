import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { connect, TLSSocket } from 'node:tls';
import { bytesLeft } from '../derived/budget';
import { decoderFor, targetOf } from '../guard';
import type { Exchange, HeaderMap } from '../network/exchange';
import type { Run } from '../run';
import { reasonOf } from '../warnings';
import { isDiskError } from '../workspace';
import { MediaFault } from './types';

const MAX_SILENCE_MS = 30_000;
const OVER_LIMIT = { zh: '已达到本次取证的字节上限', en: "the capture's limit of bytes was reached" };

async function openConnection({ guard, warnings }: Run, url: URL, signal: AbortSignal) {
  const socket = await guard.dial(url, signal).catch((error: unknown) => {
    throw new MediaFault(
      guard.overLimit ? OVER_LIMIT : (guard.recordFor(url.href)?.fault ?? reasonOf(error)),
    );
  });
  if (url.protocol === 'http:') return socket;
  const { host } = targetOf(url);
  // As in the browser, a bad certificate is flagged and the content kept.
  const secure = connect({ socket, host, servername: isIP(host) ? '' : host, rejectUnauthorized: false });
  await once(secure, 'secureConnect', { signal });
  if (!secure.authorized) warnings.add('badCertificate', { host: url.host });
  return secure;
}

/** A stream that fails drops what it holds, and the start of a broken video is still evidence. */
async function* untilBroken(response: IncomingMessage, onBreak: (error: unknown) => void) {
  try {
    yield* response as AsyncIterable<Buffer>;
  } catch (error) {
    onBreak(error);
    for (let rest; (rest = response.read() as Buffer | null);) yield rest;
  }
}

async function receive(run: Run, exchange: Exchange, response: IncomingMessage) {
  const headers = Object.entries(response.headersDistinct).map(
    ([name, values = []]) => [name, values.join('\n')] as const,
  );
  exchange.answer = {
    status: response.statusCode ?? 0,
    statusText: response.statusMessage ?? '',
    headers: Object.fromEntries(headers),
    mimeType: response.headers['content-type']?.split(';')[0]?.trim().toLowerCase() ?? '',
    protocol: 'http/1.1',
    securityState: response.socket instanceof TLSSocket && response.socket.authorized ? 'secure' : 'insecure',
  };
  const path = run.workspace.newScratchPath();
  const file = createWriteStream(path);
  // The guard counts compressed bytes. This bounds what they unpack to.
  const allowed = bytesLeft(run) + Number(response.readableLength);
  async function* bounded(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      if ((exchange.received += chunk.length) > allowed) throw new MediaFault(OVER_LIMIT);
      yield chunk;
    }
  }
  const decoder = decoderFor(response);
  try {
    const breaks: unknown[] = [];
    await pipeline(
      untilBroken(response, (error) => breaks.push(error)),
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
  const requestHeaders = { Host: url.host, ...headers, 'Accept-Encoding': 'identity', Connection: 'close' };
  const exchange: Exchange = {
    ...{ requestId: `platform ${run.recorder.exchanges.length}`, frameId: undefined, loaderId: '' },
    ...{ url: url.href, method: 'GET', type: 'Media', byPlatform: true, startedAt: new Date() },
    ...{ requestHeaders, requestBody: undefined, state: 'open', received: 0 },
  };
  run.recorder.exchanges.push(exchange);
  try {
    const socket = await openConnection(run, url, signal);
    const path = url.pathname + url.search;
    const outgoing = request({ createConnection: () => socket, path, headers: requestHeaders, signal });
    outgoing.on('error', () => undefined);
    socket.setTimeout(MAX_SILENCE_MS, () => socket.destroy(new Error('timed out')));
    const [response] = (await once(outgoing.end(), 'response')) as [IncomingMessage];
    await receive(run, exchange, response);
    return { exchange };
  } catch (error) {
    if (isDiskError(error)) throw error;
    const cause: unknown = signal.aborted ? signal.reason : error;
    const fault =
      cause instanceof MediaFault
        ? cause
        : new MediaFault(run.guard.overLimit ? OVER_LIMIT : reasonOf(cause));
    Object.assign(exchange, { state: 'failed', error: fault.message });
    return { exchange, fault };
  }
}
