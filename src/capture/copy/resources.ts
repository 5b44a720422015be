import { readFileSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { hasWholeFile, header, withoutFragment, type Exchange } from '../network/exchange';

/** A browser must hold the whole copy in memory, and a picture counts each time that it is used. */
const MAX_BYTES = 48 * 2 ** 20;
const MAX_IMPORT_DEPTH = 5;
const NOTHING = 'data:,';

// Written so that the matcher's stack does not grow with a font that is inlined in a sheet.
const STRING = String.raw`"[^"\\\n]*(?:\\[^][^"\\\n]*)*"|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'`;
const URL_TOKEN = String.raw`url\(\s*(?:(?:${STRING})\s*|[^)\\]*(?:\\[^][^)\\]*)*)\)`;
/** Comments and strings are matched too, so that what they hold is passed over. */
const CSS_TOKENS = new RegExp(
  String.raw`/\*[^]*?\*/|@namespace[^;]*|(@import\s*)(${URL_TOKEN}|${STRING})|(image-set\([^()]*(?:\([^()]*\)[^()]*)*\))|(${URL_TOKEN})|${STRING}|(:defined\b)`,
  'gi',
);
const IN_IMAGE_SET = new RegExp(String.raw`type\([^)]*\)|(${URL_TOKEN}|${STRING})`, 'gi');

const addressIn = (token: string) =>
  token
    .replace(/^url\(|\)$/gi, '')
    .trim()
    .replace(/^(["'])([^]*)\1$/, '$2')
    .replace(/\\(?:([\da-f]{1,5})\s?|([^]))/gi, (_, hex?: string, plain = '') =>
      hex ? String.fromCodePoint(parseInt(hex, 16)) : String(plain),
    );

export const dataUrl = (mediaType: string, content: Buffer) =>
  `data:${mediaType};base64,${content.toString('base64')}`;

/** The archived files, for a page that may ask for none. */
export class Resources {
  /** The addresses of those that did not fit. */
  readonly leftOut = new Set<string>();
  private readonly byUrl = new Map<string, Exchange>();
  private bytes = 0;

  constructor(exchanges: readonly Exchange[]) {
    const whole = new Map(
      exchanges
        .filter((each) => each.method === 'GET' && hasWholeFile(each))
        .map((each) => [each.requestId, each]),
    );
    // The hops of a redirect share their id.
    for (const { url, requestId } of exchanges) {
      const exchange = whole.get(requestId);
      if (exchange) this.byUrl.set(url, exchange);
    }
  }

  /** An address that holds the file itself. It needs no escaping in markup or in a style. */
  file(address: string, base: string): string {
    if (/^\s*(data:|#)/i.test(address)) return address.trim().replace(/[\s"'&<>\\]/g, encodeCharacter);
    const url = URL.parse(address, base);
    const found = url && this.read(url.href);
    const type = /^[\w.+-]+\/[\w.+-]+$/.exec(found?.exchange.response?.mimeType ?? '')?.[0];
    const fragment = url?.hash.replace(/["'&<>\\]/g, encodeCharacter);
    return found ? dataUrl(type ?? 'application/octet-stream', found.content) + fragment : NOTHING;
  }

  /** A style sheet's text, with every file that it names inside it. */
  sheet(url: string, charset: string, depth = 0): string {
    const found = depth <= MAX_IMPORT_DEPTH && this.read(url);
    if (!found) return '';
    const { exchange, content } = found;
    const declared =
      /charset="?([\w-]+)/i.exec(header(exchange.response?.headers, 'content-type') ?? '') ??
      /^@charset "([\w-]+)"/.exec(content.toString('latin1', 0, 60));
    const encodings = { transportLayerEncodingLabel: declared?.[1], defaultEncoding: charset };
    return this.css(decodeBuffer(content, encodings), exchange.url, charset, depth);
  }

  css(text: string, base: string, charset: string, depth = 0): string {
    const inline = (token: string) => `url("${this.file(addressIn(token), base)}")`;
    return text.replace(CSS_TOKENS, (whole, ...groups: (string | undefined)[]) => {
      const [rule, imported, imageSet, url, defined] = groups;
      if (imported) {
        const sheet = this.sheet(URL.parse(addressIn(imported), base)?.href ?? '', charset, depth + 1);
        return `${rule}url("${dataUrl('text/css;charset=utf-8', Buffer.from(sheet))}")`;
      }
      if (imageSet)
        return imageSet.replace(IN_IMAGE_SET, (other, token?: string) => (token ? inline(token) : other));
      // Without its script no custom element is defined, and sites hide those until they are.
      return url ? inline(url) : defined ? ':is(*)' : whole;
    });
  }

  /** Says whether that much more fits. */
  reserve(bytes: number, name: string): boolean {
    const fits = this.bytes + bytes <= MAX_BYTES;
    if (fits) this.bytes += bytes;
    else this.leftOut.add(name);
    return fits;
  }

  private read(url: string) {
    const exchange = this.byUrl.get(withoutFragment(url));
    if (!exchange?.body || !this.reserve(exchange.body.bytes, url)) return undefined;
    return { exchange, content: readFileSync(exchange.body.path) };
  }
}

const encodeCharacter = (character: string) => (character === "'" ? '%27' : encodeURIComponent(character));
