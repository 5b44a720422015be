// Files that a system or a ZIP tool adds by itself. Anyone can choose a name, so the content must fit it too.
import { attempt } from '#rules/attempt';

const KIB = 1024;
/** Too short to hold a document. */
const STUB_BYTES = 16;
/** Of an AppleDouble file's table of entries. */
const TABLE_START = 26;
const ROW_BYTES = 12;

export interface SystemFile {
  /** Matches the end of a path. */
  name: RegExp;
  /** Matches the content, in Latin-1 and without its zero bytes, so that UTF-16 reads as ASCII does. */
  start: RegExp;
  maxBytes: number;
  /** The only sizes that it comes in. */
  sizes?: number[];
  /** It has the extension of the file that it describes, so a double click opens even a few words in it. */
  opensAsContent?: boolean;
}

/* eslint-disable no-control-regex -- these formats begin with control characters */
const APPLE_DOUBLE = /^\x05\x16\x07/;

const EMPTY = /^$/;

const KINDS: SystemFile[] = [
  // A folder's own icon is an empty file named `Icon\r`, with the picture in its resource fork. Tools respell the \r.
  { name: /\/Icon([\r♪\uf00d?_]|%0D|\^M)?$/, start: EMPTY, maxBytes: 0 },
  { name: /\/\._Icon([\r♪\uf00d?_]|%0D|\^M)?$/, start: APPLE_DOUBLE, maxBytes: 8 * 1024 * KIB },
  {
    name: /\/\.(localized|nomedia|metadata_never_index|com\.apple\.timemachine\.\w+)$/,
    start: EMPTY,
    maxBytes: 0,
  },
  { name: /\/__MACOSX\/(.*\/)?\._[^/]*$/, start: APPLE_DOUBLE, maxBytes: 256 * KIB },
  { name: /\/\._[^/]*$/, start: APPLE_DOUBLE, maxBytes: 256 * KIB, opensAsContent: true },
  { name: /\/\.DS_Store$/, start: /^\x01Bud1/, maxBytes: 1024 * KIB },
  { name: /\/(eh)?thumbs(_vista)?\.db$/i, start: /^\xd0\xcf\x11\xe0/, maxBytes: 16 * 1024 * KIB },
  {
    name: /\/(desktop\.ini|\.directory)$/i,
    start: /^\W*\[(\.ShellClassInfo|ViewState|LocalizedFileNames|Dolphin|Desktop Entry|Settings)\]/i,
    maxBytes: 8 * KIB,
  },
  { name: /[:\uf03a]Zone\.Identifier$/, start: /^\[ZoneTransfer\]/, maxBytes: 4 * KIB },
  {
    name: /[:\uf03a](encryptable|com\.dropbox\.attrs|AFP_AfpInfo|com\.apple\.\w+)$/,
    start: /^/,
    maxBytes: 128,
  },
  // Office or LibreOffice has one of the package's files open.
  { name: /\/~\$[^/]*$/, start: /^[\x01-\x36]/, maxBytes: 165, sizes: [162, 165], opensAsContent: true },
  { name: /\/\.~lock\.[^/]*#$/, start: /^[^,]*,[^,]*,[^,]*,[\d.: ]+,file:[^;]*;\s*$/, maxBytes: KIB },
  { name: /\/META-INF\/MANIFEST\.MF$/, start: /^Manifest-Version: /, maxBytes: KIB },
];
/** Text holds none of these, and so no file can hide in it. */
const BINARY = /[\0-\x08\x0b\x0e-\x19\x1c-\x1f]/;
/* eslint-enable no-control-regex */

const MAX_COMMENT_BYTES = 8 * KIB;

/** What a viewer finds behind any header. Office's older files begin just as Thumbs.db does. */
const DOCUMENT = /%PDF-|<(html|body|script|svg)[\s>]|WordDocument|Workbook|PowerPoint Document/i;

export const systemFileNamed = (path: string) => KINDS.find(({ name }) => name.test(`/${path}`));

/** Whether an AppleDouble file ends where its table of entries says, but for padding. */
function endsWithItsEntries(content: Uint8Array): boolean {
  const view = new DataView(content.buffer, content.byteOffset, content.length);
  const tableEnd = TABLE_START + view.getUint16(TABLE_START - 2) * ROW_BYTES;
  let end = tableEnd;
  for (let row = TABLE_START; row < tableEnd; row += ROW_BYTES)
    end = Math.max(end, view.getUint32(row + 4) + view.getUint32(row + 8));
  return end <= content.length && content.subarray(end).every((byte) => byte === 0);
}

export function isSystemFile({ start, sizes, opensAsContent }: SystemFile, content: Uint8Array): boolean {
  if (content.length <= (opensAsContent ? 0 : STUB_BYTES)) return true;
  if (sizes?.includes(content.length) === false) return false;
  if (start === APPLE_DOUBLE && !attempt(() => endsWithItsEntries(content))) return false;
  const text = new TextDecoder('latin1').decode(content.filter((byte) => byte !== 0));
  return start.test(text) && !DOCUMENT.test(text);
}

function isText(bytes: Uint8Array): boolean {
  const narrow = new TextDecoder('latin1').decode(bytes);
  const plain = narrow.replaceAll('\0', '');
  if (DOCUMENT.test(plain) || plain.includes('PK\x03\x04')) return false;
  const isWideText = (encoding: string) =>
    attempt(
      () => !/[^\P{C}\s]/u.test(new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\0$/, '')),
    );
  return !BINARY.test(narrow.replace(/\0$/, '')) || ['utf-16le', 'utf-16be'].some(isWideText);
}

/** Whether a ZIP file's comments are what archivers and people write there: a little text, in any encoding. */
export function areHarmlessComments(comments: Uint8Array[]): boolean {
  const distinct = [...new Map(comments.map((comment) => [comment.join(), comment])).values()];
  return distinct.reduce((sum, { length }) => sum + length, 0) <= MAX_COMMENT_BYTES && distinct.every(isText);
}
