import type { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { plainLine } from '#rules/format';
import type { ByteRange } from '../services';
import { ApiError, HTTP_ERRORS } from './errors';

interface FileOptions {
  name: string;
  mediaType: string;
  /** Of the whole file, where `content` is a stream and its length is known. */
  bytes?: number;
  content: Uint8Array | Readable;
  /** A download unless set. */
  inline?: boolean;
  /** The part that `content` holds, `'all'` if parts could be asked for. */
  range?: ByteRange | 'all';
}

/** What a handler returns when the contract says that the reply is a file. */
export class FileReply {
  constructor(private readonly file: FileOptions) {}

  send(reply: FastifyReply) {
    const { name, mediaType, bytes, content, inline, range } = this.file;
    const safeName = plainLine(name).replace(/[\\/]/g, '_');
    const fallback = safeName.replace(/[^\x20-\x7e]/g, '_');
    reply.headers({
      'content-type': mediaType,
      'content-disposition': contentDisposition(safeName, {
        type: inline ? 'inline' : 'attachment',
        fallback,
      }),
      // Whatever the file holds, it gets no origin and runs nothing.
      'content-security-policy':
        "sandbox; default-src 'none'; img-src 'self' data:; media-src 'self'; style-src 'unsafe-inline' data:; font-src data:; frame-src data:",
    });
    // A share may stand in another site's frame, and the copy of a page in a frame within that.
    if (inline) reply.raw.removeHeader('x-frame-options');
    if (bytes !== undefined) reply.header('content-length', bytes);
    if (range) reply.header('accept-ranges', 'bytes');
    if (typeof range === 'object') {
      reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${bytes}`);
      reply.header('content-length', range.end - range.start + 1);
    }
    return reply.send(content instanceof Uint8Array ? Buffer.from(content) : content);
  }
}

/** Undefined means the whole file, which is also the answer to several ranges or a malformed header. */
export function requestedRange(header: string | undefined, bytes: number): ByteRange | undefined {
  const ranges = header === undefined ? -2 : parseRange(bytes, header, { combine: true });
  if (ranges === -1)
    throw new ApiError(HTTP_ERRORS.noSuchRange, {}, { headers: { 'content-range': `bytes */${bytes}` } });
  return ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
}

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export const workbookReply = (name: string, content: Uint8Array) =>
  new FileReply({ name: `${name}.xlsx`, mediaType: XLSX, content });
