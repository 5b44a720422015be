import { attempt } from '#rules/attempt';
import { PASSWORD_NAME } from './places';
import { literal } from './spellings';

export const HIDDEN_TOKEN = '[token]';

const TOKEN_NAME =
  /token|secret|csrf|xsrf|jwt|ticket|credential|sess|signature|authori[sz]|(^|[^a-z])(auth|p?sid|s?key|otp)([^a-z]|$)|(api|access|auth|export|private)key/i;
/** Sites also use these for a search word or an item, so only a long, random value counts. */
const VAGUE_NAME = /^(key|code|sig|sign)$/i;
const LEAST_LENGTH = 8;
const RANDOM_LENGTH = 16;
const MAX_KNOWN = 1_000;

const VALUE = String.raw`[\w.~+/=:!*-]`;
/** Also in markup, in JSON, and inside another address, where the separators are escaped. */
const PARAMETER = new RegExp(
  String.raw`((?:[?&#;]|\\u0026|%(?:25)*(?:3F|26))([\w.-]{1,60})(?:=|\\u003d|%(?:25)*3D))((?:${VALUE}|%(?!(?:25)*26)[\da-f]{2})+)`,
  'gi',
);
const FIELD = new RegExp(
  String.raw`(\b([\w-]{3,60})\\?["']?\s?[:=]\s?\\?["'])(${VALUE}{16,})(?=\\?["'])`,
  'g',
);
const TAG = /<(?:input|meta)\s[^<>]{1,4000}>/gi;
const JWT = /eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/g;
const USER_INFO = /(?<=https?:\/\/)[^\s/?#"'<>@:]+:[^\s/?#"'<>@]+(?=@)/g;

const decoded = (text: string) => attempt(() => decodeURIComponent(text)) ?? text;

/** A word, an item's number or an address is no token, and hiding it would spoil the evidence. */
const mayBeToken = (value: string, leastLength = LEAST_LENGTH) =>
  value.length >= leastLength &&
  !/^([a-z_-]{1,19}|[\d.-]{1,19}|https?:.*|\/[\w-]*[/.][\w./-]*)$|[^!-~]/.test(decoded(value));

function isSecret(name: string, value: string) {
  if (PASSWORD_NAME.test(name)) return value !== '';
  if (VAGUE_NAME.test(name)) return mayBeToken(value, RANDOM_LENGTH) && /\d/.test(value);
  return TOKEN_NAME.test(name) && mayBeToken(value);
}

/** Replaces each value whose name says that it is a secret. */
function replaceNamed(text: string, replace: (value: string) => string): string {
  const inTag = (tag: string) => {
    const name = /\s(?:name|id)="([^"]*)"/i.exec(tag)?.[1] ?? '';
    return tag.replace(/(?<=\s(?:value|content)=")[^"]+/i, (value) =>
      isSecret(name, value) && mayBeToken(value) ? replace(value) : value,
    );
  };
  return text
    .replace(PARAMETER, (_, lead: string, name: string, value: string) =>
      // The value of one that is no secret may be an address with parameters of its own.
      isSecret(name, value) ? lead + replace(value) : lead + replaceNamed(value, replace),
    )
    .replace(FIELD, (whole, lead: string, name: string, value: string) =>
      !VAGUE_NAME.test(name) && isSecret(name, value) && /\d/.test(value) && mayBeToken(value)
        ? lead + replace(value)
        : whole,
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
    if (isSecret(name, value) || mayBeToken(value, httpOnly ? RANDOM_LENGTH : 2 * RANDOM_LENGTH))
      this.learn(value);
  }

  /** For a header, or an entry of a site's storage. */
  learnEntry(name: string, value: string): void {
    const bare = value.replace(/^(Bearer|Basic|Token) +|^"|"$/gi, '');
    if (!VAGUE_NAME.test(name) && isSecret(name, bare)) this.learn(bare);
    this.learnFrom(value);
  }

  /** A value that is named as a secret here is then hidden also where it stands without its name. */
  learnFrom(text: string): void {
    replaceNamed(text, (value) => (this.learn(value), value));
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

  private learn(value: string) {
    if (!mayBeToken(value) || value.length > 4_096 || this.known.size >= MAX_KNOWN) return;
    const plain = decoded(value);
    for (const spelling of [value, plain, encodeURIComponent(plain), plain.replaceAll('/', '\\/')])
      this.known.add(spelling);
    this.pattern = undefined;
  }
}
