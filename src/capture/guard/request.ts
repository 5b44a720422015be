// Requests that the platform makes itself to an address that a user gave. None follows a redirect.
import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import { addAbortSignal, PassThrough, pipeline } from 'node:stream';
import { connect } from 'node:tls';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import type { Dispatcher } from 'undici';
import { fill, type Text } from '#rules/text';
import { TimeLimitError, withTimeLimit } from '../shared/time';
import { CaptureFault, reasonOf } from '../shared/warnings';
import { connectChecked, type EgressPolicy } from './connect';
import { targetOf } from './policy';

interface CheckedRequest {
  headers: Record<string, string>;
  /** A request with a body is a POST, and one without is a GET. */
  body?: string;
  limitMs: number;
  signal: AbortSignal;
}

export interface Fetched {
  status: number;
  /** The first of each name. */
  headers: Record<string, string | undefined>;
  body: Buffer;
  /** It was longer than allowed, and this is its beginning. */
  isCut: boolean;
}

const TEXTS = {
  status: { zh: '对方返回了 HTTP {status}。', en: 'The receiver answered with HTTP {status}.' },
  slow: {
    zh: '对方未在 {seconds} 秒内答复。',
    en: 'No answer came within {seconds} {seconds, plural, one {second} other {seconds}}.',
  },
  broken: { zh: '连接失败（{reason}）。', en: 'The connection failed ({reason}).' },
} satisfies Record<string, Text>;

export function decoderFor({ headers }: Dispatcher.ResponseData) {
  const encoding = String(headers['content-encoding']);
  if (/gzip|deflate/i.test(encoding)) return createUnzip();
  return /br/i.test(encoding) ? createBrotliDecompress() : new PassThrough();
}

export async function startTls(socket: Socket, url: URL, signal: AbortSignal, rejectUnauthorized = true) {
  const { host } = targetOf(url);
  const secure = connect({ socket, host, servername: isIP(host) ? '' : host, rejectUnauthorized });
  await once(addAbortSignal(signal, secure), 'secureConnect');
  return secure;
}

/** Sends one request over the connection that `open` gives. The client never connects by itself. */
export async function requestOver<Result>(
  open: () => Promise<Socket>,
  url: URL,
  options: Omit<Dispatcher.RequestOptions, 'path'>,
  read: (response: Dispatcher.ResponseData) => Result | Promise<Result>,
): Promise<Result> {
  const { Client } = await import('undici');
  const client = new Client(url.origin, {
    connect: (_, done) =>
      void open().then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      ),
  });
  try {
    return await read(await client.request({ ...options, path: url.pathname + url.search, reset: true }));
  } finally {
    await client.destroy();
  }
}

async function requestChecked<Result>(
  url: URL,
  { headers, body, limitMs, signal: parent }: CheckedRequest,
  policy: EgressPolicy,
  read: (response: Dispatcher.ResponseData) => Result | Promise<Result>,
): Promise<Result | { problem: Text }> {
  function send(signal: AbortSignal) {
    async function open() {
      const { socket } = await connectChecked(targetOf(url), policy, { signal });
      return url.protocol === 'https:' ? startTls(socket, url, signal) : socket;
    }
    return requestOver(
      open,
      url,
      { method: body === undefined ? 'GET' : 'POST', headers, body, signal },
      read,
    );
  }
  try {
    return await withTimeLimit(limitMs, send, parent);
  } catch (error) {
    parent.throwIfAborted();
    if (error instanceof CaptureFault) return { problem: { zh: error.warning.zh, en: error.warning.en } };
    if (error instanceof TimeLimitError) return { problem: fill(TEXTS.slow, { seconds: limitMs / 1000 }) };
    return { problem: fill(TEXTS.broken, { reason: reasonOf(error) }) };
  }
}

/** It reads no body. Resolves to the problem, unless the status is 2xx. */
export async function postChecked(
  url: URL,
  request: Required<CheckedRequest>,
  policy: EgressPolicy,
): Promise<Text | undefined> {
  const status = await requestChecked(url, request, policy, ({ statusCode }) => statusCode);
  if (typeof status !== 'number') return status.problem;
  return status >= 200 && status < 300 ? undefined : fill(TEXTS.status, { status });
}

/** The limit is on the body once it is unpacked. */
export const getChecked = (
  url: URL,
  { maxBytes, ...request }: Omit<CheckedRequest, 'body'> & { maxBytes: number },
  policy: EgressPolicy,
) =>
  requestChecked(url, request, policy, async (response): Promise<Fetched> => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    if (response.statusCode === 200) {
      const content: AsyncIterable<Buffer> = pipeline(response.body, decoderFor(response), () => undefined);
      for await (const chunk of content) {
        chunks.push(chunk);
        if ((bytes += chunk.length) > maxBytes) break;
      }
    }
    const headers = Object.entries(response.headers).map(
      ([name, values]) => [name, [values].flat()[0]] as const,
    );
    return {
      status: response.statusCode,
      headers: Object.fromEntries(headers),
      body: Buffer.concat(chunks).subarray(0, maxBytes),
      isCut: bytes > maxBytes,
    };
  });
