import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { PassThrough, pipeline } from 'node:stream';
import { fill, type Text } from '#rules/text';
import { TimeLimitError, withTimeLimit } from '../time';
import { CaptureFault, reasonOf } from '../warnings';
import { connectChecked, type EgressPolicy } from './connect';
import { targetOf } from './policy';

interface Sent {
  headers: Record<string, string>;
  /** With one it is a POST, and without a GET. */
  body?: string;
  limitMs: number;
  signal: AbortSignal;
}

export interface Fetched {
  status: number;
  headers: IncomingMessage['headers'];
  body: Buffer;
  /** It was longer than allowed, and this is its beginning. */
  isCut: boolean;
}

const TEXTS = {
  status: { zh: '对方返回了 HTTP {status}。', en: 'The receiver answered with HTTP {status}.' },
  slow: { zh: '对方未在 {seconds} 秒内答复。', en: 'No answer came within {seconds} seconds.' },
  broken: { zh: '连接失败（{reason}）。', en: 'The connection failed ({reason}).' },
} satisfies Record<string, Text>;

export function decoderFor({ headers }: IncomingMessage) {
  const encoding = headers['content-encoding'] ?? '';
  if (/gzip|deflate/i.test(encoding)) return createUnzip();
  return /br/i.test(encoding) ? createBrotliDecompress() : new PassThrough();
}

type Reader<Result> = (response: IncomingMessage) => Result | Promise<Result>;

async function exchange<Result>(
  url: URL,
  { headers, body, signal }: Sent,
  policy: EgressPolicy,
  read: Reader<Result>,
) {
  const target = targetOf(url);
  const { host } = target;
  const { socket } = await connectChecked(target, policy, { signal });
  const connection =
    url.protocol === 'https:' ? connect({ socket, host, servername: isIP(host) ? '' : host }) : socket;
  const outgoing = request({
    ...{ method: body === undefined ? 'GET' : 'POST', path: url.pathname + url.search, signal },
    headers: { ...headers, host: url.host, connection: 'close' },
    createConnection: () => connection,
  });
  outgoing.on('error', () => undefined);
  try {
    const [response] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
    return await read(response);
  } finally {
    outgoing.destroy();
    socket.destroy();
  }
}

/** One request to a user's address. It follows no redirect. */
async function ask<Result>(
  url: URL,
  sent: Sent,
  policy: EgressPolicy,
  read: Reader<Result>,
): Promise<Result | { problem: Text }> {
  try {
    return await withTimeLimit(
      sent.limitMs,
      (signal) => exchange(url, { ...sent, signal }, policy, read),
      sent.signal,
    );
  } catch (error) {
    sent.signal.throwIfAborted();
    if (error instanceof CaptureFault) return { problem: { zh: error.warning.zh, en: error.warning.en } };
    if (error instanceof TimeLimitError)
      return { problem: fill(TEXTS.slow, { seconds: sent.limitMs / 1000 }) };
    return { problem: fill(TEXTS.broken, { reason: reasonOf(error) }) };
  }
}

/** It reads no body. Resolves to the problem, unless the status is 2xx. */
export async function postChecked(
  url: URL,
  sent: Required<Sent>,
  policy: EgressPolicy,
): Promise<Text | undefined> {
  const status = await ask(url, sent, policy, ({ statusCode = 0 }) => statusCode);
  if (typeof status !== 'number') return status.problem;
  return status >= 200 && status < 300 ? undefined : fill(TEXTS.status, { status });
}

/** The limit is on the body once it is unpacked. */
export const getChecked = (url: URL, sent: Omit<Sent, 'body'> & { maxBytes: number }, policy: EgressPolicy) =>
  ask(url, sent, policy, async (response): Promise<Fetched> => {
    const { statusCode: status = 0, headers } = response;
    const chunks: Buffer[] = [];
    let bytes = 0;
    if (status === 200) {
      for await (const chunk of pipeline(
        response,
        decoderFor(response),
        () => undefined,
      ) as AsyncIterable<Buffer>) {
        chunks.push(chunk);
        if ((bytes += chunk.length) > sent.maxBytes) break;
      }
    }
    return {
      status,
      headers,
      body: Buffer.concat(chunks).subarray(0, sent.maxBytes),
      isCut: bytes > sent.maxBytes,
    };
  });
