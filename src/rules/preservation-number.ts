import { base32crockford } from '@scure/base';
import { readCrockford } from './format';

const PREFIX = 'YZ';
const CHARACTERS = 20;

/** Enough for 20 characters of 5 bits: 100 random bits, so that numbers cannot be guessed. */
export const NUMBER_RANDOM_BYTES = 15;

const group = (characters: string) => `${PREFIX}${characters.replace(/.{5}/g, '-$&')}`;

export const makePreservationNumber = (random: Uint8Array): string =>
  group(base32crockford.encode(random).slice(0, CHARACTERS));

const SEPARATOR = String.raw`[\s\p{Pd}\u2212_]`;
const CHARACTER = '[0-9A-TV-Z]';
/** As it is printed, and then with any spacing. The second alone could take a caption's words for a number. */
const SPELLINGS = [
  `YZ((?:\\s*[\\p{Pd}\\u2212](?:\\s*${CHARACTER}){5}){4})(?![0-9A-Z])`,
  `Y${SEPARATOR}*Z((?:${SEPARATOR}*${CHARACTER}){${CHARACTERS}})(?![0-9A-Z])`,
].map((pattern) => new RegExp(pattern, 'gu'));

/** The numbers in a text, as people copy them: with a caption, in a link, in any case, width or spacing. */
export function findPreservationNumbers(input: string): string[] {
  const text = input
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toUpperCase()
    .replace(/%2D/g, '-');
  const found = SPELLINGS.map((spelling) => [...text.matchAll(spelling)]).find(({ length }) => length > 0);
  const numbers = (found ?? []).map(([, typed = '']) =>
    group(readCrockford(typed.replace(/[^0-9A-Z]/g, ''))),
  );
  return [...new Set(numbers)];
}

/** The number in a text that holds just one. O stands for 0, and I or L for 1. */
export function readPreservationNumber(input: string): string | undefined {
  const [number, ...others] = findPreservationNumbers(input);
  return others.length === 0 ? number : undefined;
}
