import { parse as parseForm } from 'node:querystring';
import formbody from '@fastify/formbody';
import type { FastifyInstance } from 'fastify';
import { ApiError, HTTP_ERRORS } from './errors';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

function orMalformed<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new ApiError(HTTP_ERRORS.malformed);
  }
}

function readForm(text: string) {
  // The plugin has decoded the bytes already, and left this mark for any that it could not.
  if (text.includes('\ufffd')) throw new ApiError(HTTP_ERRORS.malformed);
  orMalformed(() => decodeURIComponent(text));
  return parseForm(text);
}

/** Text must be UTF-8. The usual parsers would let a name sent in GBK be sealed as replacement marks. */
export async function addBodyParsers(app: FastifyInstance) {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, bytes, done) => {
    const text = orMalformed(() => UTF8.decode(bytes));
    void parseJson(request, text, done);
  });
  await app.register(formbody, { parser: readForm });
  // Uploads stay streams. Any other type has been refused before its body is read.
  app.addContentTypeParser('*', (_request, _payload, done) => done(null));
}
