// MIME parts, WARC records and HTTP answers are all written as headers, an empty line and a body.
import { isUtf8 } from 'node:buffer';

const MAX_HEAD_BYTES = 256 * 1024;

export interface Message {
  firstLine: string;
  /** Empty if it has none of that name, which is given in lower case. */
  header: (name: string) => string;
  body: Buffer;
}

/** The length of the headers with their empty line, or 0 if they never end. */
function headLength(bytes: Buffer, within = 2048): number {
  const end = /(^|\n)\r?\n/.exec(bytes.toString('latin1', 0, within));
  if (end) return end.index + end[0].length;
  return within < Math.min(bytes.length, MAX_HEAD_BYTES) ? headLength(bytes, within * 2) : 0;
}

export function readMessage(bytes: Buffer): Message | undefined {
  const length = headLength(bytes);
  if (length === 0) return undefined;
  const raw = bytes.subarray(0, length);
  // Older Chinese programs write an address in GBK.
  const head = isUtf8(raw) ? raw.toString() : new TextDecoder('gb18030').decode(raw);
  const lines = head.replace(/\r?\n[ \t]+/g, ' ').split(/\r?\n/);
  const header = (name: string) =>
    lines
      .find((line) => line.slice(0, name.length + 1).toLowerCase() === `${name}:`)
      ?.slice(name.length + 1)
      .trim() ?? '';
  return { firstLine: lines[0] ?? '', header, body: bytes.subarray(length) };
}

export const mediaTypeIn = (contentType: string) =>
  /^[\w.+-]+\/[\w.+-]+/.exec(contentType)?.[0].toLowerCase() ?? '';

export const isPageType = (contentType: string) =>
  /^(text\/html|application\/xhtml\+xml)$/.test(mediaTypeIn(contentType));
