import { buffer } from 'node:stream/consumers';
import { Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js';
import { ZipFile } from 'yazl';
import { tooLarge, tooManyRows, unreadable } from '../errors';
import { HEAD_ROWS } from '../limits';
import { SheetError, type SheetLimits } from '../types';
import { xlsx } from '../xlsx';

const OPTIONS = { useWebWorkers: false };
const SHEET = /worksheets\/[^/]+\.xml$/i;
/** Only colours, and the parser refuses a workbook whose theme it does not understand. */
const THEME = /theme\/[^/]+\.xml$/i;
const MAX_HYPERLINK_CELLS = 1000;

/** Counts what comes out, because the sizes that an archive declares may be false. */
async function unpack(entry: FileEntry, countBytes: (bytes: number) => void): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  const write = (chunk: Uint8Array) => {
    countBytes(chunk.length);
    chunks.push(chunk);
  };
  await entry.getData(new WritableStream({ write }), { ...OPTIONS, checkSignature: true });
  return Buffer.concat(chunks);
}

/** The parser makes a cell for every position that a hyperlink covers, which may be the whole sheet. */
const narrowHyperlinks = (xml: string) =>
  xml.replace(
    /(<(?:\w+:)?hyperlink\s[^<>]*?\bref\s*=\s*["'])([^"':]+):([^"']+)/g,
    (whole, tag: string, from: string, to: string) => {
      const { s, e } = xlsx().utils.decode_range(`${from}:${to}`);
      return (e.r - s.r + 1) * (e.c - s.c + 1) <= MAX_HYPERLINK_CELLS ? whole : tag + from;
    },
  );

function countFilledRows(xml: string): number {
  let rows = 0;
  let isFilled = false;
  for (const [, tag] of xml.matchAll(/<\/(?:\w+:)?(v|is|row)>/g)) {
    if (tag === 'row' && isFilled) rows++;
    isFilled = tag !== 'row';
  }
  return rows;
}

async function repack(bytes: Uint8Array, limits: SheetLimits): Promise<Buffer> {
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), OPTIONS).getEntries();
  if (entries.some(({ encrypted }) => encrypted)) throw unreadable('encrypted');
  if (!entries.some(({ filename }) => /^\/?xl[/\\]workbook\d*\.xml$/i.test(filename)))
    throw unreadable('unsupported');
  const overflow = tooLarge('unpacked', limits.maxUnpackedBytes);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limits.maxUnpackedBytes)
    throw overflow;

  let bytesLeft = limits.maxUnpackedBytes;
  let rowsLeft = limits.maxRows;
  const countBytes = (size: number) => {
    if ((bytesLeft -= size) < 0) throw overflow;
  };
  const zip = new ZipFile();
  for (const entry of entries) {
    if (entry.directory || THEME.test(entry.filename) || !/\.(xml|rels|vml)$/i.test(entry.filename)) continue;
    let content = await unpack(entry, countBytes);
    if (SHEET.test(entry.filename)) {
      const xml = content.toString('latin1');
      rowsLeft -= Math.max(0, countFilledRows(xml) - HEAD_ROWS);
      if (rowsLeft < 0) throw tooManyRows(limits);
      content = Buffer.from(narrowHyperlinks(xml), 'latin1');
    }
    zip.addBuffer(content, entry.filename.replace(/^\//, ''), { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** The workbook's XML in a new, uncompressed archive, so that the parser sees only what was measured and checked. */
export const repackXlsx = (bytes: Uint8Array, limits: SheetLimits): Promise<Buffer> =>
  repack(new Uint8Array(bytes), limits).catch((error: unknown) => {
    throw error instanceof SheetError ? error : unreadable('damaged');
  });
