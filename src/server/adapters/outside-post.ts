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
  // Not AbortSignal.any, in which Node 20 can collect a timeout before it fires.
  const ending = new AbortController();
  const stop = () => ending.abort();
  const timer = setTimeout(() => ending.abort(new Error(`No answer in ${timeoutMs / 1000} s`)), timeoutMs);
  signal.throwIfAborted();
  signal.addEventListener('abort', stop);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body: body.slice(),
      redirect: 'error',
      signal: ending.signal,
    });
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > MAX_REPLY_BYTES) throw new Error('The reply is too large');
      chunks.push(chunk);
    }
    return { status: response.status, bytes: new Uint8Array(Buffer.concat(chunks)) };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
  }
}
