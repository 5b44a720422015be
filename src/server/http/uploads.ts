import { Busboy } from '@fastify/busboy';
import type { FastifyRequest } from 'fastify';
import { formatSize } from '#rules/format';
import type { Upload } from './call';
import { ApiError, HTTP_ERRORS } from './errors';

const MAX_PARTS = 20;
const MAX_FILES = 4;

export function uploadOf({ raw, headers }: FastifyRequest): Upload {
  const length = headers['content-length'];
  return {
    chunks: { [Symbol.asyncIterator]: () => raw.iterator({ destroyOnReturn: false }) },
    declaredBytes: length === undefined ? undefined : Number(length),
  };
}

/** Stops just past the limit, which is enough to refuse it. */
export async function readUpTo({ chunks }: Pick<Upload, 'chunks'>, maxBytes: number): Promise<Buffer> {
  const read: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    read.push(chunk);
    bytes += chunk.length;
    if (bytes > maxBytes) break;
  }
  return Buffer.concat(read);
}

/** Reads a few small files with their fields. Each file is an empty text in `body`, for the validator to see. */
export async function readMultipart(request: FastifyRequest, maxFileBytes: number) {
  const maxBytes = MAX_FILES * maxFileBytes;
  const whole = await readUpTo(uploadOf(request), maxBytes);
  if (whole.length > maxBytes) throw new ApiError(HTTP_ERRORS.bodyTooLarge, { limit: formatSize(maxBytes) });
  const fields: [string, string][] = [];
  const files: [string, Buffer[]][] = [];
  await new Promise<void>((resolve, reject) => {
    const headers = { 'content-type': request.headers['content-type'] ?? '' };
    new Busboy({ headers, limits: { parts: MAX_PARTS } })
      .on('field', (name, value) => fields.push([name, value]))
      .on('file', (name, content) => {
        const chunks: Buffer[] = [];
        files.push([name, chunks]);
        content.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      })
      .on('partsLimit', reject)
      .on('error', reject)
      .on('finish', resolve)
      .end(whole);
  }).catch(() => {
    throw new ApiError(HTTP_ERRORS.malformed);
  });
  // The parser leaves this mark for bytes that were not UTF-8.
  if (fields.some(([, value]) => value.includes('\ufffd'))) throw new ApiError(HTTP_ERRORS.malformed);
  return {
    body: Object.fromEntries([...fields, ...files.map(([name]) => [name, ''] as const)]),
    files: Object.fromEntries(files.map(([name, chunks]) => [name, Buffer.concat(chunks)])),
  };
}
