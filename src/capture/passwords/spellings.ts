import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { base64nopad, base64urlnopad, hex as base16 } from '@scure/base';

const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

export const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const hex = (code: number, digits: number) =>
  code
    .toString(16)
    .padStart(digits, '0')
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
/** An address that is passed on as a parameter is encoded once more each time. */
const percent = (text: string) => [...Buffer.from(text)].map((byte) => `%(?:25)*${hex(byte, 2)}`).join('');

function spellingsOf(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const units = character.split('').map((unit) => `(?:\\\\|%(?:25)*)u${hex(unit.charCodeAt(0), 4)}`);
  const spellings = [
    percent(character),
    units.join(''),
    `&#0*${code};|&#[xX]0*${hex(code, 1)};|\\\\x${hex(code, 2)}`,
    ENTITIES[character] && `&${ENTITIES[character]};`,
    /["'/\\]/.test(character) && `(?:\\\\|${percent('\\')})(?:${literal(character)}|${percent(character)})`,
    character === ' ' && `\\+|${percent('+')}`,
    // In a path, a browser changes it to a slash.
    character === '\\' && '/',
    literal(character),
  ];
  return `(?:${spellings.filter(Boolean).join('|')})`;
}

/** A pattern for the text, however an address, JSON or HTML escapes each of its characters. */
export const patternOf = (text: string): string => Array.from(text, spellingsOf).join('');

/** What sites send in a password's place, and from which it can be worked out. */
export function encodingsOf(password: string): string[] {
  const bytes = Buffer.from(password);
  const digests = [md5, sha1, sha256, sha512].map((hash) => base16.encode(hash(bytes)));
  const encoded = [base64nopad.encode(bytes), base64urlnopad.encode(bytes)];
  return [...digests, ...digests.map((digest) => digest.toUpperCase()), ...encoded].filter(
    ({ length }) => length >= 8,
  );
}

/** Whether pages may well hold the same text by chance: a number, a word, or one of the usual passwords. */
export const isOrdinary = (password: string): boolean =>
  Buffer.byteLength(password) < 8 ||
  /^([\d.-]{1,18}|(?=.{1,10}$)[A-Za-z][a-z]+\d{0,2}|\p{Script=Han}{1,4}|[a-z]{0,8}(123|000|111|666|888)\d*[a-z]{0,3})$/u.test(
    password,
  );
