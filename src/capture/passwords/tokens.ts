import { attempt } from '#rules/attempt';
import type { Exchange } from '../network/exchange';
import { PASSWORD_NAME } from './places';
import { isOrdinary, literal } from './spellings';

export const HIDDEN_TOKEN = '[token]';

const TOKEN_NAME =
  /token|secret|csrf|xsrf|jwt|ticket|credential|(?<!as|pos|ob)sess|signature|authori[sz]|(^|[^a-z])(auth|skey|otp)([^a-z]|$)|(api|access|auth|export|private)[-_]?key/i;
/** Sites also use these for a search word, a shop or an item, so only a long, random value counts. */
const VAGUE_NAME = /^code$|(^|[^a-z])(key|p?sid|sig|sign)$/i;
const LEAST_LENGTH = 8;
const RANDOM_LENGTH = 16;
const MAX_KNOWN = 1_000;
/** Of addresses within addresses. */
const MAX_DEPTH = 4;
const BINARY_TYPES = /^(image\/(?!svg)|video\/|audio\/|font\/|application\/(wasm|pdf|zip|font|x-font))/;
/** These name other headers, or hosts. */
const PLAIN_HEADER = /^(content-security|access-control|vary)/i;

const VALUE = String.raw`[\w.~+/=:!*-]`;
/** Also in markup, in JSON, and inside another address, where the separators are escaped. */
const PARAMETER = new RegExp(
  String.raw`((?:[?&#;]|\\u0026|%(?:25)*(?:3F|26))([\w.-]{1,60})(?:=|\\u003d|%(?:25)*3D))((?:${VALUE}|%(?!(?:25)*26)[\da-f]{2}){1,8192})`,
  'gi',
);
const FIELD = new RegExp(
  String.raw`(\b([\w-]{3,60})\\?["']?\s?[:=]\s?\\?["'])(${VALUE}{16,})(?=\\?["'])`,
  'g',
);
const TAG = /<(?:input|meta)\s[^<>]{1,4000}>/gi;
const JWT = /(?<=^|[^\w-]|%3D)eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/g;
const USER_INFO = /(?<=https?:\/\/)[^\s/?#"'<>@:]+:[^\s/?#"'<>@]+(?=@)/g;

const decoded = (text: string) => attempt(() => decodeURIComponent(text)) ?? text;

/** A word, an item's number or an address is no token, and hiding it would spoil the evidence. */
const mayBeToken = (value: string, leastLength = LEAST_LENGTH) =>
  value.length >= leastLength &&
  !/^([a-z_-]{1,19}|[\d.-]{1,19}|https?:.*|\/[\w-]*[/.][\w./-]*)$|[^!-~]/.test(decoded(value));

const isTokenName = (name: string) => TOKEN_NAME.test(name) || PASSWORD_NAME.test(name);

function isSecret(name: string, value: string) {
  if (isTokenName(name)) return mayBeToken(value);
  return VAGUE_NAME.test(name) && mayBeToken(value, RANDOM_LENGTH) && /\d/.test(value);
}

/** Replaces each value whose name says that it is a secret. */
function replaceNamed(text: string, replace: (value: string) => string, depth = 0): string {
  if (depth > MAX_DEPTH) return text;
  const inTag = (tag: string) => {
    const name = /\s(?:name|id)="([^"]*)"/i.exec(tag)?.[1] ?? '';
    return tag.replace(/(?<=\s(?:value|content)=")[^"]+/i, (value) =>
      isSecret(name, value) ? replace(value) : value,
    );
  };
  return text
    .replace(PARAMETER, (_, lead: string, name: string, value: string) =>
      // The value of one that is no secret may be an address with parameters of its own.
      isSecret(name, value) ? lead + replace(value) : lead + replaceNamed(value, replace, depth + 1),
    )
    .replace(FIELD, (whole, lead: string, name: string, value: string) =>
      isTokenName(name) && mayBeToken(value) && /\d/.test(value) ? lead + replace(value) : whole,
    )
    .replace(TAG, inTag)
    .replace(JWT, replace)
    .replace(USER_INFO, replace);
}

/** What would let a reader of the evidence act in the holder's sign-in: cookies, authorisation and tokens. */
export class Tokens {
  private readonly known = new Set<string>();
  private pattern: RegExp | undefined;

  learnCookie({ name, value, httpOnly }: { name: string; value: string; httpOnly?: boolean }): void {
    if (
      isTokenName(name) ||
      /sid$/i.test(name) ||
      mayBeToken(value, httpOnly ? RANDOM_LENGTH : 2 * RANDOM_LENGTH)
    )
      this.learn(value);
  }

  /** For a header, or an entry of a site's storage. */
  learnEntry(name: string, value: string): void {
    const bare = value.replace(/^(Bearer|Basic|Token) +|^"|"$/gi, '');
    if (isTokenName(name)) this.learn(bare);
    this.learnFrom(value);
  }

  learnExchange({ url, requestHeaders, response }: Exchange): void {
    this.learnFrom(url);
    for (const headers of [requestHeaders, response?.headers ?? {}])
      for (const [name, value] of Object.entries(headers))
        if (!PLAIN_HEADER.test(name)) this.learnEntry(name, value);
  }

  /** A value that is named as a secret here is then hidden also where it stands without its name. */
  learnFrom(text: string): void {
    replaceNamed(text, (value) => {
      // A usual password stands in pages by chance, and marks there would give it away.
      if (!isOrdinary(value)) this.learn(value);
      return value;
    });
  }

  /** What the page shows is in its screenshots anyway, and may well be the evidence, such as a shop's name. */
  spareShown(text: string): void {
    for (const value of this.known) if (text.includes(value)) this.known.delete(value);
    this.pattern = undefined;
  }

  hideIn(text: string): string {
    const named = replaceNamed(text, () => HIDDEN_TOKEN);
    if (this.known.size === 0) return named;
    const longestFirst = () => [...this.known].sort((a, b) => b.length - a.length);
    this.pattern ??= new RegExp(longestFirst().map(literal).join('|'), 'g');
    return named.replace(this.pattern, HIDDEN_TOKEN);
  }

  /** The very same buffer if it holds none. */
  hideInContent(content: Buffer, mediaType = ''): Buffer {
    if (BINARY_TYPES.test(mediaType)) return content;
    // Latin-1 gives back every other byte as it was, whatever the text's own encoding.
    const text = content.toString('latin1');
    const hidden = this.hideIn(text);
    return hidden === text ? content : Buffer.from(hidden, 'latin1');
  }

  /** The oldest are forgotten, so that a site which signs every address cannot crowd out a cookie. */
  private learn(value: string) {
    if (!mayBeToken(value) || value.length > 4_096) return;
    const plain = decoded(value);
    for (const spelling of [value, plain, encodeURIComponent(plain), plain.replaceAll('/', '\\/')]) {
      if (!this.known.delete(spelling)) this.pattern = undefined;
      this.known.add(spelling);
    }
    for (const oldest of this.known) {
      if (this.known.size <= MAX_KNOWN) break;
      this.known.delete(oldest);
    }
  }
}
