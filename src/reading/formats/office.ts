// Office files and web archives are ZIP archives or compound files, and the names inside say which kind.
import type { Entry } from '@zip.js/zip.js';
import { xlsx } from '../../sheets/xlsx';
import { readWacz } from '../archives/wacz';
import type { Draft, ReadFile } from '../draft';
import { ARCHIVE, EFFORT } from '../limits';
import { PROBLEMS, Unreadable, unsupported } from '../problems';
import type { FileClaims } from '../types';
import { readDocx } from './docx';
import { readWorkbook } from './workbook';

const OPTIONS = { useWebWorkers: false, checkSignature: true };
const WORD_PART = /^\/?(word|docProps)[/\\][^/\\]+\.xml$/i;
const OLD_FORMATS = { WordDocument: 'DOC', 'PowerPoint Document': 'PPT', '__properties_version1.0': 'MSG' };

/** Counts what comes out, because the sizes that an archive declares may be false. Returns Word's XML, by name. */
async function unpack(entries: Entry[]): Promise<Map<string, string>> {
  const parts = new Map<string, string>();
  let bytesLeft = EFFORT.unpackedBytes;
  for (const entry of entries) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new Unreadable(PROBLEMS.encrypted);
    if (entry.uncompressedSize > bytesLeft) throw new Unreadable(PROBLEMS.unpacked);
    const chunks: Uint8Array[] = [];
    const isWanted = WORD_PART.test(entry.filename);
    const write = (chunk: Uint8Array) => {
      if ((bytesLeft -= chunk.length) < 0) throw new Unreadable(PROBLEMS.unpacked);
      if (isWanted) chunks.push(chunk);
    };
    await entry.getData(new WritableStream({ write }), OPTIONS);
    if (isWanted) parts.set(entry.filename, Buffer.concat(chunks).toString());
  }
  return parts;
}

export async function readZip(bytes: Buffer, draft: Draft, readFile: ReadFile): Promise<FileClaims> {
  const { Uint8ArrayReader, ZipReader } = await import('@zip.js/zip.js');
  const entries: Entry[] = [];
  const zip = new ZipReader(new Uint8ArrayReader(new Uint8Array(bytes)), OPTIONS);
  for await (const entry of zip.getEntriesGenerator())
    if (entries.push(entry) > ARCHIVE.parts) throw new Unreadable(PROBLEMS.parts);
  const has = (name: RegExp) => entries.some(({ filename }) => name.test(filename));
  if (has(/^\/?word[/\\]document\d*\.xml$/i)) return readDocx(bytes, await unpack(entries), draft);
  if (has(/(^|\/)archive\/[^/]+\.warc(\.gz)?$/i)) return readWacz(entries, draft, readFile);
  if (has(/^\/?OFD\.xml$/i)) throw unsupported('OFD');
  const { fileTypeFromBuffer } = await import('file-type');
  const format = has(/^\/?xl[/\\]workbook\d*\.(xml|bin)$/i) ? 'xlsx' : (await fileTypeFromBuffer(bytes))?.ext;
  if (format !== 'xlsx' && format !== 'ods') throw unsupported((format ?? 'zip').toUpperCase());
  await unpack(entries);
  return readWorkbook(bytes, draft);
}

export function readCompoundFile(bytes: Buffer, draft: Draft): FileClaims {
  const files = xlsx().CFB as { parse(bytes: Buffer): { FullPaths: string[] } };
  // Only the top level counts: a workbook may embed a Word document, and the other way round.
  const names = files.parse(bytes).FullPaths.map((path) => path.slice(path.indexOf('/') + 1));
  if (names.includes('EncryptedPackage')) throw new Unreadable(PROBLEMS.encrypted);
  const old = Object.entries(OLD_FORMATS).find(([name]) => names.includes(name));
  if (old) throw unsupported(old[1]);
  return readWorkbook(bytes, draft);
}
