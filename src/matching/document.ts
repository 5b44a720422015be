import { decodeBuffer } from 'encoding-sniffer';
import { Parser } from 'htmlparser2';

/** The parser slows down with depth, and no real page comes near this. */
const MAX_DEPTH = 2000;
const CHUNK = 16_384;
const UNSEEN = new Set(['script', 'style', 'template', 'svg', 'title']);
const INLINE = new Set('a b i u s em strong span font mark small sub sup code abbr q cite wbr'.split(' '));
const LAZY_SOURCE = /^data-.*(src$|lazy|original$)/;

/** A page, a sitemap or a feed as it was served, without running its scripts. Addresses are absolute. */
export interface WebDocument {
  isListing: boolean;
  title: string;
  text: string;
  links: string[];
  /** Further sitemaps. */
  listings: string[];
  pictures: string[];
}

interface Listener {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string, name: string): void;
  close(name: string): void;
}

function walk(markup: string, xmlMode: boolean, listener: Listener) {
  const names: string[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        names.push(name);
        listener.open(name, attributes);
      },
      ontext: (text) => listener.text(text, names.at(-1) ?? ''),
      onclosetag(name) {
        names.pop();
        listener.close(name);
      },
    },
    { xmlMode },
  );
  for (let at = 0; at < markup.length && names.length < MAX_DEPTH; at += CHUNK)
    parser.write(markup.slice(at, at + CHUNK));
  parser.end();
}

function readListing(xml: string, found: WebDocument) {
  let [value, list]: [string, string[] | undefined] = ['', undefined];
  walk(xml, true, {
    open(name, { href, rel = 'alternate' }) {
      value = '';
      if (['url', 'item', 'entry', 'sitemap'].includes(name))
        list = name === 'sitemap' ? found.listings : found.links;
      if (name === 'link' && href && rel === 'alternate') list?.push(href);
    },
    text: (text) => (value += text),
    close: (name) => (name === 'loc' || name === 'link') && value.trim() && list?.push(value.trim()),
  });
}

function pictureOf(name: string, attributes: Record<string, string>) {
  const { property, content, src, srcset, poster, style = '' } = attributes;
  if (property === 'og:image') return content;
  if (!['img', 'source', 'video'].includes(name)) return /url\(['"]?([^'")]{1,2000})/.exec(style)?.[1];
  const lazy = Object.keys(attributes)
    .filter((key) => LAZY_SOURCE.test(key))
    .map((key) => attributes[key]);
  const first = srcset?.trim().split(/\s/)[0];
  return (name === 'img' ? [...lazy, src, first] : [poster, first]).find(
    (one) => one && /[./]/.test(one) && !one.startsWith('data:'),
  );
}

/** Returns the page's base address, if it gives one. */
function readPage(html: string, found: WebDocument) {
  let base: string | undefined;
  let unseen = 0;
  walk(html, false, {
    open(name, attributes) {
      const { href } = attributes;
      if (UNSEEN.has(name)) unseen++;
      if (!INLINE.has(name)) found.text += '\n';
      if (name === 'base') base ??= href;
      const link = name === 'a' ? href : name === 'iframe' ? attributes.src : undefined;
      if (link) found.links.push(link);
      const shown = pictureOf(name, attributes);
      if (shown) found.pictures.push(shown);
    },
    text(text, name) {
      if (name === 'title' && unseen === 1) found.title += text;
      if (unseen === 0) found.text += text.replace(/\s+/g, ' ');
    },
    close(name) {
      if (UNSEEN.has(name)) unseen--;
      if (!INLINE.has(name)) found.text += '\n';
    },
  });
  return base;
}

export function readDocument(bytes: Buffer, contentType: string, url: string): WebDocument {
  const isListing = /<(urlset|sitemapindex|rss|feed|rdf:RDF)[\s>]/.test(bytes.toString('latin1', 0, 2048));
  const transportLayerEncodingLabel = /charset="?([\w-]+)/i.exec(contentType)?.[1];
  const markup = decodeBuffer(bytes, {
    transportLayerEncodingLabel,
    defaultEncoding: 'utf-8',
    maxBytes: 8192,
  });
  const found: WebDocument = { isListing, title: '', text: '', links: [], listings: [], pictures: [] };
  let base = url;
  if (isListing) readListing(markup, found);
  else if (/^(\s*https?:\S+\s*\n){2}/.test(markup.slice(0, 4096)))
    Object.assign(found, { isListing: true, links: markup.trim().split(/\s+/) });
  else if (contentType.startsWith('text/plain')) found.text = markup;
  else base = URL.parse(readPage(markup, found) ?? '', url)?.href ?? url;
  const absolute = (addresses: string[]) =>
    [...new Set(addresses)].flatMap((address) => URL.parse(address, base)?.href ?? []);
  return {
    isListing: found.isListing,
    title: found.title.trim(),
    links: absolute(found.links),
    listings: absolute(found.listings),
    pictures: absolute(found.pictures),
    text: found.text
      .replaceAll('\0', '')
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
      .join('\n'),
  };
}
