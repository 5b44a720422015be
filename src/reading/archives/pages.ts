// What a WACZ and an MHTML file have in common, once they are unpacked.
import { DomHandler, DomUtils, Parser } from 'htmlparser2';
import { attempt } from '#rules/attempt';
import { claimOf } from '../claims';
import type { Draft } from '../draft';
import { addPieces } from '../formats/markup';
import { piecesOf } from '../formats/markup-pieces';
import { addParagraphs } from '../formats/text';
import { ARCHIVE } from '../limits';
import { NOTES } from '../notes';
import type { FileClaims, PageSource } from '../types';

const MAX_ADDRESS_LENGTH = 2000;
const MAX_NESTING = 2000;

export interface SavedPage {
  address?: string;
  title?: string;
  time?: string;
  /** What the page showed, if the tool that saved it wrote that down. */
  text?: string;
  source?: PageSource;
}

/** Chinese in an address is shown, and found, as it is typed. */
const readable = (address = '') =>
  address.replace(/(%e[\da-f](%[89ab][\da-f]){2})+/gi, (code) => {
    const text = Buffer.from(code.replaceAll('%', ''), 'hex').toString();
    return /^\p{L}+$/u.test(text) ? text : code;
  });

/** The parser's time grows with the square of the depth. */
class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    if (this.tagStack.length > MAX_NESTING) throw new RangeError('The markup is nested too deeply');
    super.onopentag(name, attributes);
  }
}

function readMarkup(html: Uint8Array) {
  const handler = new ShallowHandler();
  // What a shadow root holds is shown, unlike any other template.
  new Parser(handler).end(
    new TextDecoder().decode(html).replace(/<template\s+shadowrootmode[^>]{0,200}>/gi, ''),
  );
  const { children } = handler.root;
  const element = DomUtils.findOne(({ name }) => name === 'title', children);
  const title = element ? DomUtils.textContent(element).replace(/\s+/g, ' ') : '';
  if (element) DomUtils.removeElement(element);
  const frames = DomUtils.findAll(({ name }) => /^i?frame$/.test(name), children).flatMap(
    ({ attribs }) => attribs.src || [],
  );
  return { title, frames, pieces: piecesOf(children).filter(({ kind }) => kind !== 'picture') };
}

/** The page's title, and its text followed by that of its frames. Undefined if it cannot be read. */
function readPage({ url, html, files }: PageSource) {
  const page = html.length <= ARCHIVE.fileBytes ? attempt(() => readMarkup(html)) : undefined;
  if (!page) return undefined;
  const addresses = page.frames.map((source) => URL.parse(source, url)?.href.replace(/#.*/, '') ?? '');
  let bytesLeft = ARCHIVE.frames.bytes;
  const framed = [...new Set(addresses)].slice(0, ARCHIVE.frames.count).flatMap((address) => {
    const file = files.get(address);
    if (!file?.mediaType.startsWith('text/html') || (bytesLeft -= file.content.length) < 0) return [];
    return attempt(() => readMarkup(file.content).pieces) ?? [];
  });
  return { title: page.title, pieces: [...page.pieces, ...framed] };
}

/** Returns what the archive says of the page. */
export async function addPage(page: SavedPage, draft: Draft): Promise<FileClaims> {
  const markup = page.source && readPage(page.source);
  const claims = {
    title: claimOf([page.title || markup?.title], 300),
    address: claimOf([readable(page.address)], MAX_ADDRESS_LENGTH),
    time: claimOf([page.time]),
  };
  draft.note(NOTES.elsewhere);
  if (page.source && !markup) draft.note(NOTES.pageUnread);
  draft.addWebPage(Object.values(claims).filter(Boolean).join('\n'), markup && page.source);
  if (page.text?.trim()) {
    draft.note(NOTES.listedText);
    addParagraphs(page.text, draft);
  } else if (markup) {
    draft.note(NOTES.pageText);
    await addPieces(markup.pieces, draft);
  }
  return claims;
}
