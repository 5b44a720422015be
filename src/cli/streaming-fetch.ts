import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { errorCode } from '../server';
import { interruption } from './interrupt';
import { CommandError } from './output';

const CONNECT_TIMEOUT_MS = 20_000;
const IDLE_TIMEOUT_MS = 5 * 60_000;

function explain(error: unknown, url: string): Error {
  if (interruption.aborted) return interruption.reason as Error;
  if (error instanceof CommandError) return error;
  const reason = errorCode(error) ?? (error as Error).message;
  return new CommandError(`The connection to ${new URL(url).origin} failed (${reason as string}).`);
}

function toResponse(message: IncomingMessage, url: string): Response {
  const headers = Object.entries(message.headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  // A pull for each chunk, so that a slow reader slows the download.
  const chunks = message[Symbol.asyncIterator]() as AsyncIterator<Uint8Array, undefined>;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { value } = await chunks.next().catch((error: unknown) => {
        throw explain(error, url);
      });
      if (value) controller.enqueue(value);
      else controller.close();
    },
    cancel: () => void message.destroy(),
  });
  const status = message.statusCode ?? 500;
  return new Response([204, 205, 304].includes(status) ? null : body, { status, headers });
}

/**
 * The SDK's transport. Node's own fetch keeps a copy of a streamed upload in memory,
 * and loses a refusal that arrives while the upload is still being sent.
 */
export const streamingFetch: typeof fetch = (input, init) => {
  const { url, method, headers, body } = input instanceof Request ? input : new Request(input, init);
  const send = url.startsWith('https:') ? httpsRequest : httpRequest;
  return new Promise((resolve, reject) => {
    const fail = (error: unknown) => reject(explain(error, url));
    const outgoing = send(url, {
      method,
      headers: Object.fromEntries(headers),
      agent: false,
      timeout: CONNECT_TIMEOUT_MS,
      signal: interruption,
    });
    // This one takes over once connected.
    outgoing.setTimeout(IDLE_TIMEOUT_MS);
    outgoing.setHeader('connection', 'keep-alive');
    outgoing.on('timeout', () => outgoing.destroy(new Error('timed out'))).on('error', fail);
    outgoing.on('response', (message) => {
      message.once('close', () => outgoing.destroy());
      resolve(toResponse(message, url));
    });
    pipeline(body ?? Readable.from([]), outgoing).catch(fail);
  });
};
