// Files that a system or a ZIP tool adds by itself. Anyone can choose a name, so the content must fit it too.
import { attempt } from '#rules/attempt';

const KIB = 1024;
/** Too short to hold a document. */
const STUB_BYTES = 16;
/** Of an AppleDouble file's table of entries. */
const TABLE_START = 26;
const ROW_BYTES = 12;

export interface Litter {
  /** Matches the end of a path. */
  name: RegExp;
  /** Matches the content, in Latin-1 and without its zero bytes, so that UTF-16 reads as ASCII does. */
  start: RegExp;
  maxBytes: number;
  /** It has the extension of the file that it describes, so a double click opens even a few words in it. */
  opensAsContent?: boolean;
}

/* eslint-disable no-control-regex -- these formats begin with control characters */
const APPLE_DOUBLE = /^\x05\x16\x07/;

const KINDS: Litter[] = [
  { name: /\/__MACOSX\/(.*\/)?\._[^/]*$/, start: APPLE_DOUBLE, maxBytes: 256 * KIB },
  { name: /\/\._[^/]*$/, start: APPLE_DOUBLE, maxBytes: 256 * KIB, opensAsContent: true },
  { name: /\/\.DS_Store$/, start: /^\x01Bud1/, maxBytes: 1024 * KIB },
  { name: /\/(eh)?thumbs\.db$/i, start: /^\xd0\xcf\x11\xe0/, maxBytes: 16 * 1024 * KIB },
  {
    name: /\/(desktop\.ini|\.directory)$/i,
    start: /^\W*\[(\.ShellClassInfo|ViewState|LocalizedFileNames|Dolphin|Desktop Entry|Settings)\]/i,
    maxBytes: 8 * KIB,
  },
  { name: /[:\uf03a]Zone\.Identifier$/, start: /^\[ZoneTransfer\]/, maxBytes: 4 * KIB },
  { name: /\/META-INF\/MANIFEST\.MF$/, start: /^Manifest-Version: /, maxBytes: KIB },
];
/* eslint-enable no-control-regex */

/** What a viewer finds behind any header. Office's older files begin just as Thumbs.db does. */
const DOCUMENT = /%PDF-|<(html|body|script|svg)[\s>]|WordDocument|Workbook|PowerPoint Document/i;

export const litterNamed = (path: string) => KINDS.find(({ name }) => name.test(`/${path}`));

/** Whether an AppleDouble file ends where its table of entries says, but for padding. */
function endsWithItsEntries(content: Uint8Array): boolean {
  const view = new DataView(content.buffer, content.byteOffset, content.length);
  const tableEnd = TABLE_START + view.getUint16(TABLE_START - 2) * ROW_BYTES;
  let end = tableEnd;
  for (let row = TABLE_START; row < tableEnd; row += ROW_BYTES)
    end = Math.max(end, view.getUint32(row + 4) + view.getUint32(row + 8));
  return end <= content.length && content.subarray(end).every((byte) => byte === 0);
}

export function isLitter({ start, opensAsContent }: Litter, content: Uint8Array): boolean {
  if (content.length <= (opensAsContent ? 0 : STUB_BYTES)) return true;
  if (opensAsContent && !attempt(() => endsWithItsEntries(content))) return false;
  const text = new TextDecoder('latin1').decode(content.filter((byte) => byte !== 0));
  return start.test(text) && !DOCUMENT.test(text);
}
