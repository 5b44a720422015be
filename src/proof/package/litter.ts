// Files that a system or a ZIP tool adds by itself. Anyone can choose a name, so the content must fit it too.
const KIB = 1024;
/** Too short to hold a document. */
const STUB_BYTES = 16;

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

export function isLitter({ start, opensAsContent }: Litter, content: Uint8Array): boolean {
  if (content.length <= (opensAsContent ? 0 : STUB_BYTES)) return true;
  const text = new TextDecoder('latin1').decode(content.filter((byte) => byte !== 0));
  return start.test(text) && !DOCUMENT.test(text);
}
