import { unreadable } from './errors';
import { decodeText } from './formats/decode-text';
import { readDelimited } from './formats/delimited';
import { isMarkup, readMarkup } from './formats/markup';
import { repackXlsx } from './formats/repack-xlsx';
import { readWorkbook } from './formats/workbook';
import type { Grid } from './grid';
import { listLinks } from './list/list-links';
import type { LinkSheet, SheetLimits } from './types';

const ZIP = 'PK\x03\x04';
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';
/** Documents and pictures that can pass for text, and would come out garbled. */
const OTHER_DOCUMENT = /^(%PDF-|\{\\rtf|MIME-Version:|\x89PNG|\xff\xd8\xff|GIF8[79]a)/;

async function readGrids(bytes: Buffer, limits: SheetLimits): Promise<Grid[]> {
  const head = bytes.toString('latin1', 0, 16);
  if (head.startsWith(COMPOUND_FILE)) return readWorkbook(bytes);
  if (head.startsWith(ZIP)) return readWorkbook(await repackXlsx(bytes, limits));
  if (OTHER_DOCUMENT.test(head)) throw unreadable('unsupported');
  const text = decodeText(bytes);
  return isMarkup(text) ? readMarkup(text) : [readDelimited(text, limits)];
}

/** The work of `readLinkSheet`, on the calling thread. */
export async function parseLinkSheet(bytes: Uint8Array, limits: SheetLimits): Promise<LinkSheet> {
  const grids = await readGrids(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), limits);
  return listLinks(grids, limits);
}
