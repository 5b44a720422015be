import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { connect } from 'node:tls';
import { fill, type Text } from '#rules/text';
import { TimeLimitError, withTimeLimit } from '../time';
import { CaptureFault, reasonOf } from '../warnings';
import { connectChecked, type EgressPolicy } from './connect';
import { targetOf } from './policy';

interface Post {
  headers: Record<string, string>;
  body: string;
  limitMs: number;
  signal: AbortSignal;
}

const TEXTS = {
  status: { zh: '对方返回了 HTTP {status}。', en: 'The receiver answered with HTTP {status}.' },
  slow: { zh: '对方未在 {seconds} 秒内答复。', en: 'The receiver did not answer within {seconds} seconds.' },
  broken: { zh: '连接失败（{reason}）。', en: 'The connection failed ({reason}).' },
} satisfies Record<string, Text>;

async function exchange(url: URL, { headers, body }: Post, policy: EgressPolicy, signal: AbortSignal) {
  const target = targetOf(url);
  const { host } = target;
  const { socket } = await connectChecked(target, policy, { signal });
  const connection =
    url.protocol === 'https:' ? connect({ socket, host, servername: isIP(host) ? '' : host }) : socket;
  const outgoing = request({
    ...{ method: 'POST', path: url.pathname + url.search, signal },
    headers: { ...headers, host: url.host, connection: 'close' },
    createConnection: () => connection,
  });
  try {
    const [response] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
    return response.statusCode ?? 0;
  } finally {
    outgoing.on('error', () => undefined).destroy();
    socket.destroy();
  }
}

/** Posts to a user's address. It follows no redirect and reads no body. Resolves to the problem, unless the status is 2xx. */
export async function postChecked(url: URL, post: Post, policy: EgressPolicy): Promise<Text | undefined> {
  try {
    const status = await withTimeLimit(
      post.limitMs,
      (signal) => exchange(url, post, policy, signal),
      post.signal,
    );
    return status >= 200 && status < 300 ? undefined : fill(TEXTS.status, { status });
  } catch (error) {
    post.signal.throwIfAborted();
    if (error instanceof CaptureFault) return { zh: error.warning.zh, en: error.warning.en };
    if (error instanceof TimeLimitError) return fill(TEXTS.slow, { seconds: post.limitMs / 1000 });
    return fill(TEXTS.broken, { reason: reasonOf(error) });
  }
}
