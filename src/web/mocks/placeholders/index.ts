import type { OperationId } from '#rules/contract';
import { mockOf } from '../call';
import zip from './archive.zip?url&inline';
import certificate from './certificate.pem?raw';
import pdf from './document.pdf?url&inline';
import jpeg from './picture.jpg?inline';
import png from './picture.png?inline';
import webp from './picture.webp?inline';
import xlsx from './sheet.xlsx?url&inline';

const bytesOf = (dataUrl: string) =>
  Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (character) => character.charCodeAt(0));

/** In DER, an RFC 3161 response that grants nothing. */
const REFUSED_TIMESTAMP = Uint8Array.of(0x30, 5, 0x30, 3, 2, 1, 2);

const FILES: Partial<Record<string, BodyInit>> = {
  'image/png': bytesOf(png),
  'image/jpeg': bytesOf(jpeg),
  'image/webp': bytesOf(webp),
  'application/pdf': bytesOf(pdf),
  'application/zip': bytesOf(zip),
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': bytesOf(xlsx),
  'application/timestamp-reply': REFUSED_TIMESTAMP,
  'application/x-pem-file': certificate,
};

function textOf(type: string) {
  if (type.endsWith('json')) return '{"name":"Mock"}';
  return type.endsWith('xml') ? '<mock/>' : 'Mock';
}

/** A small file of the type that the operation replies with. */
export function placeholderFor(id: OperationId): Response {
  const { mediaType = '*/*' } = mockOf(id);
  // For an operation that may return any type: a document if the pages download it, otherwise a picture.
  const guess = id.startsWith('download') ? 'application/pdf' : 'image/png';
  const type = mediaType.includes('*') ? guess : mediaType;
  return new Response(FILES[type] ?? textOf(type), { headers: { 'Content-Type': type } });
}
