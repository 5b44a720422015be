// An archive's files, as the browser is given them.
import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { attempt } from '#rules/attempt';
import { decodeText } from '../../sheets/formats/decode-text';
import type { ArchivedFile } from '../types';
import { isPageType, mediaTypeIn } from './message';

/** These never show on a page that runs no script. */
const UNUSED = /^(video|audio)\/|(java|ecma)script|json|^application\/(pdf|wasm)/;

/** A tool that records in a browser stores a GBK page as UTF-8, and leaves what the page declares as it was. */
function decodeMarkup(bytes: Buffer, contentType: string): string {
  const label = /charset=["']?([\w-]+)/i.exec(contentType)?.[1];
  const declared = label ?? /charset[= ]["']?([\w-]+)/i.exec(bytes.toString('latin1', 0, 4096))?.[1];
  const isLegacy = declared !== undefined && !/^utf-?8$/i.test(declared);
  if (isUtf8(bytes) && !isLegacy) return bytes.toString().replace(/^\ufeff/, '');
  if (isLegacy && !isUtf8(bytes)) return decodeBuffer(bytes, { transportLayerEncodingLabel: declared });
  return attempt(() => decodeText(bytes)) ?? bytes.toString();
}

export const isShownType = (contentType: string) => !UNUSED.test(mediaTypeIn(contentType));

/** Pages and styles come out in UTF-8, after `edit`. */
export function archivedFile(
  content: Buffer,
  contentType: string,
  edit = (text: string) => text,
): ArchivedFile {
  const mediaType = isPageType(contentType) ? 'text/html' : mediaTypeIn(contentType);
  if (mediaType !== 'text/html' && mediaType !== 'text/css')
    // A copy, or the whole archive would go with it to the other thread.
    return { mediaType: mediaType || 'application/octet-stream', content: new Uint8Array(content) };
  const text = edit(decodeMarkup(content, contentType));
  return { mediaType: `${mediaType}; charset=utf-8`, content: new TextEncoder().encode(text) };
}
