import { TimeLimitError, withTimeLimit } from '#capture';
import { readUpTo } from '../http/uploads';

const MAX_REPLY_BYTES = 256 * 1024;

export interface RequestLimits {
  signal: AbortSignal;
  timeoutMs: number;
}

/** Posts to an address that the operator set. A user and password in it become basic authentication. */
export async function post(
  address: string,
  mediaType: string,
  body: Uint8Array,
  { signal, timeoutMs }: RequestLimits,
) {
  const url = new URL(address);
  const headers: Record<string, string> = { 'content-type': mediaType };
  if (url.username || url.password) {
    headers.authorization = `Basic ${Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64')}`;
    url.username = url.password = '';
  }
  async function send(signal: AbortSignal) {
    const reply = await fetch(url, {
      method: 'POST',
      headers,
      body: body.slice(),
      redirect: 'error',
      signal,
    });
    const bytes = await readUpTo(
      { chunks: (reply.body ?? []) as AsyncIterable<Uint8Array> },
      MAX_REPLY_BYTES,
    );
    if (bytes.length > MAX_REPLY_BYTES) throw new Error('The reply is too large');
    return { status: reply.status, bytes: new Uint8Array(bytes) };
  }
  return withTimeLimit(timeoutMs, send, signal).catch((error: unknown) => {
    throw error instanceof TimeLimitError ? new Error(`No answer in ${timeoutMs / 1000} s`) : error;
  });
}
