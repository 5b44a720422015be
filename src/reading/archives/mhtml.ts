// A page that a browser saved as one file. postal-mime joins a message's pages into one, and drops the parts' addresses.
import { decodeWords } from 'postal-mime';
import { claimOf } from '../claims';
import type { Draft } from '../draft';
import { ARCHIVE } from '../limits';
import { NOTES } from '../notes';
import { PROBLEMS, Unreadable } from '../problems';
import type { ArchivedFile, FileClaims } from '../types';
import { archivedFile, isShownType } from './files';
import { isPageType, readMessage, type Message } from './message';
import { addPage } from './pages';

/** Stands for the disk of a page that was saved from one. No such host can exist. */
const NO_SITE = 'http://archive.invalid/';
const [CR, LF] = [0x0d, 0x0a];

/** A file with no line feed at all ends its lines with a lone CR. */
function outerMessage(bytes: Buffer) {
  const start = /^(\xef\xbb\xbf)?[\r\n]*/.exec(bytes.toString('latin1', 0, 100))?.[0].length;
  const rest = bytes.subarray(start);
  return readMessage(rest.includes(LF) ? rest : Buffer.from(rest.map((byte) => (byte === CR ? LF : byte))));
}

/** An e-mail may have the same parts, but it has a sender's address. Some systems export Office files in this form too. */
export function isMhtml(bytes: Buffer, name: string): boolean {
  if (/\.(eml|xls|doc)$/i.test(name)) return false;
  const message = outerMessage(bytes);
  if (!message || !/^[\w-]+:/.test(message.firstLine)) return false;
  const { header } = message;
  const type = header('content-type');
  if (!/^multipart\/related/i.test(type) && !isPageType(type)) return false;
  if (header('snapshot-content-location')) return true;
  return !header('from').includes('@') && !header('to') && !header('received');
}

function decodeQuoted(body: Buffer): Buffer {
  const decoded = Buffer.allocUnsafe(body.length);
  let [from, length] = [0, 0];
  for (let at = body.indexOf('='); at >= 0; at = body.indexOf('=', from)) {
    length += body.copy(decoded, length, from, at);
    const [code = '', hex] =
      /^(?:([\da-f]{2})|[ \t]*\r*\n)/i.exec(body.toString('latin1', at + 1, at + 9)) ?? [];
    if (hex || !code) decoded[length++] = parseInt(hex ?? '3d', 16);
    from = at + 1 + code.length;
  }
  return decoded.subarray(0, length + body.copy(decoded, length, from));
}

function contentOf({ header, body }: Message): Buffer {
  const encoding = header('content-transfer-encoding').toLowerCase();
  if (encoding === 'base64') return Buffer.from(body.toString('latin1'), 'base64');
  return encoding === 'quoted-printable' ? decodeQuoted(body) : body;
}

function partsOf(message: Message, draft: Draft): Message[] {
  const { header, body } = message;
  const [, quoted, plain] = /boundary=(?:"([^"]+)"|([^;\s]+))/i.exec(header('content-type')) ?? [];
  if (!(quoted ?? plain)) return [message];
  const mark = `--${quoted ?? plain}`;
  const parts: Message[] = [];
  for (let at = body.indexOf(mark), count = 0; at >= 0; count++) {
    if (count >= ARCHIVE.parts) throw new Unreadable(PROBLEMS.parts);
    if (body.toString('latin1', at + mark.length, at + mark.length + 2) === '--') return parts;
    const start = body.indexOf('\n', at) + 1;
    const next = start > 0 ? body.indexOf(`\n${mark}`, start) : -1;
    const end = next < 0 ? undefined : next - Number(body[next - 1] === CR);
    const part = start > 0 && readMessage(body.subarray(start, end));
    if (part) parts.push(part);
    at = next < 0 ? -1 : next + 1;
  }
  draft.note(NOTES.archiveCut);
  return parts;
}

/** Long addresses are folded over several lines. */
const locationOf = ({ header }: Message) =>
  decodeWords(header('content-location').replace(/(?<=^\S{60,}) /, ''));

/** The browser is given only web addresses, so that it is never pointed at a disk. */
const offDisk = (text: string) => text.replace(/\bfile:\/{2,3}/gi, NO_SITE);

function webAddress(location: string, base: string) {
  const url = URL.parse(offDisk(location), base);
  return url?.protocol.startsWith('http') ? url.href.replace(/#.*/, '') : undefined;
}

/** Chromium names frames and inline styles by `cid:`. Each gets an address beside its page, which its own links need. */
function filesOf(parts: Message[], mainUrl: string) {
  const addresses = new Map<string, string>();
  let pageUrl = mainUrl;
  const placed = parts.map((part, index) => {
    const location = locationOf(part);
    const url = location ? webAddress(location, mainUrl) : undefined;
    if (url && isPageType(part.header('content-type'))) pageUrl = url;
    const alias = new URL(`?saved-part=${index}`, url ?? pageUrl).href;
    const id = /^cid:/i.test(location) ? location.slice(4) : part.header('content-id').replace(/^<|>$/g, '');
    if (id) addresses.set(id, alias);
    return { part, urls: [url, alias] };
  });
  const edit = (text: string) =>
    text
      .replace(/(?<=["'(=])cid:([^\s"'()<>]+)/gi, (whole, id: string) => addresses.get(id) ?? whole)
      .replace(/(?<=["'(=])file:\/{2,3}/gi, NO_SITE)
      .replace(/<template shadowmode=/g, '<template shadowrootmode=');
  const files = new Map<string, ArchivedFile>();
  const byPart = new Map<Message, ArchivedFile>();
  for (const { part, urls } of placed) {
    // Internet Explorer gives styles no type of their own.
    const isStyle = /\.css(\?|$)/i.test(urls[0] ?? '') && /octet-stream/i.test(part.header('content-type'));
    const type = isStyle ? 'text/css' : part.header('content-type');
    if (!isShownType(type)) continue;
    const file = archivedFile(contentOf(part), type, edit);
    byPart.set(part, file);
    for (const url of urls) if (url && !files.has(url)) files.set(url, file);
  }
  return { files, byPart };
}

export async function readMhtml(bytes: Buffer, draft: Draft): Promise<FileClaims> {
  const message = outerMessage(bytes);
  const parts = message ? partsOf(message, draft) : [];
  const main = parts.find(({ header }) => isPageType(header('content-type')));
  if (!message || !main) throw new Unreadable(PROBLEMS.noPage);
  const { header } = message;
  const address = header('snapshot-content-location') || locationOf(main);
  const url = webAddress(locationOf(main) || address, NO_SITE) ?? NO_SITE;
  const { files, byPart } = filesOf(parts, url);
  const source = { url, html: byPart.get(main)?.content ?? new Uint8Array(), files };
  const claims = await addPage({ address, time: header('date'), source }, draft);
  return {
    ...claims,
    title: claims.title ?? claimOf([decodeWords(header('subject'))]),
    software: claimOf([decodeWords(header('from')).replace(/^["<]+|[">]+$/g, '')]),
  };
}
