import { base32crockford } from '@scure/base';

const PREFIX = 'YZ';
const CHARACTERS = 20;

/** Enough for 20 characters of 5 bits: 100 random bits, so that numbers cannot be guessed. */
export const NUMBER_RANDOM_BYTES = 15;

const group = (characters: string) => `${PREFIX}${characters.replace(/.{5}/g, '-$&')}`;

export const makePreservationNumber = (random: Uint8Array): string =>
  group(base32crockford.encode(random).slice(0, CHARACTERS));

/** Accepts a number as people copy it from paper: any case or spacing, O for 0, I or L for 1. */
export function readPreservationNumber(input: string): string | undefined {
  const typed = input
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  const characters = new RegExp(`^${PREFIX}([0-9A-TV-Z]{${CHARACTERS}})$`).exec(typed)?.[1];
  return characters && group(characters);
}
