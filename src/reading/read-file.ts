// Tells a file's format by its content, and hands it to that format's reader.
import { isMhtml, readMhtml } from './archives/mhtml';
import type { Draft } from './draft';
import { readCsv } from './formats/csv';
import { isEmail, readEmail } from './formats/email';
import { isHtml, readHtml } from './formats/html';
import { readCompoundFile, readZip } from './formats/office';
import { isPdf, readPdf } from './formats/pdf';
import { PICTURE_FORMATS, readPicture } from './formats/picture';
import { addParagraphs, textIn } from './formats/text';
import { isXmlWorkbook, readWorkbook } from './formats/workbook';
import { PROBLEMS, Unreadable, unsupported } from './problems';
import type { FileClaims, SourceFile } from './types';

// eslint-disable-next-line no-control-regex
const BINARY = /[\0-\x08\x0e-\x19]/;
/** Formats that are written as text, but are not meant to be read as text. */
const DRAWN = { RTF: /^\{\\rtf/, PostScript: /^%!PS/, SVG: /^\s*(<[?!][^>]*>\s*)*<svg[\s>]/ };

/** A text can begin like a short signature: "BMW" like a BMP, and the mark of UTF-16 like an MP3. */
async function binaryFormatOf(bytes: Buffer) {
  const head = bytes.toString('latin1', 0, 4096);
  if (/^(\xff\xfe|\xfe\xff)/.test(head) || !BINARY.test(head)) return undefined;
  const { fileTypeFromBuffer } = await import('file-type');
  return (await fileTypeFromBuffer(bytes))?.ext;
}

async function readText({ name, mediaType }: SourceFile, bytes: Buffer, draft: Draft): Promise<FileClaims> {
  const text = textIn(bytes);
  const head = text.slice(0, 4096);
  const drawn = Object.entries(DRAWN).find(([, start]) => start.test(head));
  if (drawn) throw unsupported(drawn[0]);
  if (!text.trim()) throw new Unreadable(PROBLEMS.empty);
  if (isXmlWorkbook(head)) return readWorkbook(text.trimStart(), draft);
  if (isHtml(head, name)) await readHtml(bytes, text, draft);
  // Nothing in a text says for certain that its commas part columns.
  else if (/\.(csv|tsv|xls)$/i.test(name) || /^text\/(csv|tab-sep)/.test(mediaType)) readCsv(text, draft);
  else addParagraphs(text, draft);
  return {};
}

/** Adds the file's content to the draft, and returns what the file says of itself. */
export async function readFile(file: SourceFile, draft: Draft): Promise<FileClaims> {
  const { buffer, byteOffset, length } = file.content;
  const bytes = Buffer.from(buffer, byteOffset, length);
  if (isMhtml(bytes, file.name)) return readMhtml(bytes, draft);
  if (isEmail(bytes, file.name)) return readEmail(bytes, draft, readFile);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') return readZip(bytes, draft, readFile);
  const format = await binaryFormatOf(bytes);
  if (format === 'pdf' || (!format && isPdf(bytes))) return readPdf(bytes, draft);
  if (!format || format === 'xml') return readText(file, bytes, draft);
  if (format === 'cfb') return readCompoundFile(bytes, draft);
  if (PICTURE_FORMATS.includes(format)) return readPicture(bytes, draft);
  throw unsupported(format.toUpperCase());
}
