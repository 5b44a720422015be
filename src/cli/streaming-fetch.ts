import { Readable } from 'node:stream';
import { Agent, request } from 'undici';
import { errorCode } from '../server';
import { interruption } from './interrupt';
import { CommandError } from './output';

const dispatcher = new Agent({ connectTimeout: 20_000 });

/**
 * The SDK's transport. Node's own fetch keeps a copy of a streamed upload in memory,
 * and loses a refusal that arrives while the upload is still being sent.
 */
export const streamingFetch: typeof fetch = async (input, init) => {
  const { url, method, headers, body } = input instanceof Request ? input : new Request(input, init);
  function fail(error: Error): never {
    interruption.throwIfAborted();
    if (error instanceof CommandError) throw error;
    const reason = /^E/.test(String(errorCode(error))) ? String(errorCode(error)) : error.message;
    throw new CommandError(`The connection to ${new URL(url).origin} failed (${reason}).`);
  }
  const upload = body && Readable.from(body);
  const reply = await request(url, { method, headers, body: upload, signal: interruption, dispatcher }).catch(
    fail,
  );
  async function* download() {
    try {
      yield* reply.body;
    } catch (error) {
      fail(error as Error);
    }
  }
  // Node's Response reads any async iterable, which the DOM's types do not say.
  const content = [204, 205, 304].includes(reply.statusCode) ? null : (download() as unknown as BodyInit);
  return new Response(content, {
    status: reply.statusCode,
    headers: reply.headers as Record<string, string>,
  });
};
