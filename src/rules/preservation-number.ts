import { base32crockford } from '@scure/base';
import { readCrockford } from './format';

/** Of a record, and of an edition of a court bundle. */
type Prefix = 'YZ' | 'ZC';

const CHARACTERS = 20;

/** Enough for 20 characters of 5 bits: 100 random bits, so that numbers cannot be guessed. */
export const NUMBER_RANDOM_BYTES = 15;

const group = (prefix: Prefix, characters: string) => `${prefix}${characters.replace(/.{5}/g, '-$&')}`;

const makeNumber = (prefix: Prefix, random: Uint8Array) =>
  group(prefix, base32crockford.encode(random).slice(0, CHARACTERS));

export const makePreservationNumber = (random: Uint8Array) => makeNumber('YZ', random);
export const makeBundleNumber = (random: Uint8Array) => makeNumber('ZC', random);

const SEPARATOR = String.raw`[\s\p{Pd}\u2212_]`;
const CHARACTER = '[0-9A-TV-Z]';
/** As it is printed, and then with any spacing. The second alone could take a caption's words for a number. */
const spellingsOf = (prefix: Prefix) =>
  [
    `${prefix}((?:\\s*[\\p{Pd}\\u2212](?:\\s*${CHARACTER}){5}){4})(?![0-9A-Z])`,
    `${[...prefix].join(`${SEPARATOR}*`)}((?:${SEPARATOR}*${CHARACTER}){${CHARACTERS}})(?![0-9A-Z])`,
  ].map((pattern) => new RegExp(pattern, 'gu'));

const SPELLINGS = { YZ: spellingsOf('YZ'), ZC: spellingsOf('ZC') } satisfies Record<Prefix, RegExp[]>;

/** The numbers in a text, as people copy them: with a caption, in a link, in any case, width or spacing. */
function findNumbers(prefix: Prefix, input: string): string[] {
  const text = input
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toUpperCase()
    .replace(/%2D/g, '-');
  const found = SPELLINGS[prefix]
    .map((spelling) => [...text.matchAll(spelling)])
    .find(({ length }) => length > 0);
  const numbers = (found ?? []).map(([, typed = '']) =>
    group(prefix, readCrockford(typed.replace(/[^0-9A-Z]/g, ''))),
  );
  return [...new Set(numbers)];
}

export const findPreservationNumbers = (input: string) => findNumbers('YZ', input);
export const findBundleNumbers = (input: string) => findNumbers('ZC', input);

/** The number in a text that holds just one. O stands for 0, and I or L for 1. */
export function readPreservationNumber(input: string): string | undefined {
  const [number, ...others] = findPreservationNumbers(input);
  return others.length === 0 ? number : undefined;
}
