import bidiFactory from 'bidi-js';
import type { Letter } from './letters';

const bidi = bidiFactory();

const RIGHT_TO_LEFT = /(?=\p{L})[\p{scx=Arabic}\p{sc=Hebrew}]/gu;
const LETTERS = /\p{L}/gu;

export interface Directions {
  isRightToLeft: boolean;
  /** For each letter. An odd one runs from right to left. */
  levels: ArrayLike<number>;
  /** The letters of one line by their index, from left to right. Undefined if that is their own order. */
  orderOf?: (start: number, end: number) => number[];
}

/** The algorithm counts UTF-16 units, so each letter is given as one of its kind. */
function standInOf({ text }: Letter) {
  if (/^\p{sc=Han}/u.test(text)) return '字';
  return (text.codePointAt(0) ?? 0) <= 0xffff ? text.charAt(0) : /^\p{L}/u.test(text) ? 'a' : '*';
}

/** By the Unicode Bidirectional Algorithm. A Chinese sentence runs from the left even if it opens with a Uyghur name. */
export function directionsOf(letters: Letter[]): Directions {
  // A date or a sum belongs to the Chinese that follows it, and not to the name before it.
  const text = letters
    .map(standInOf)
    .join('')
    .replace(/\d[\d.,:/ -]*字?/g, (figure) => (figure.endsWith('字') ? '字'.repeat(figure.length) : figure));
  const count = text.match(RIGHT_TO_LEFT)?.length ?? 0;
  if (count === 0) return { isRightToLeft: false, levels: [] };
  const isRightToLeft =
    !text.includes('字') &&
    text.search(RIGHT_TO_LEFT) === text.search(LETTERS) &&
    2 * count > (text.match(LETTERS)?.length ?? 0);
  const embedding = bidi.getEmbeddingLevels(text, isRightToLeft ? 'rtl' : 'ltr');
  return {
    isRightToLeft,
    levels: embedding.levels,
    orderOf: (start, end) => bidi.getReorderedIndices(text, embedding, start, end - 1).slice(start, end),
  };
}

/** A bracket opens the other way in text that runs from the right. */
export const mirrored = (character: string) => bidi.getMirroredCharacter(character) ?? character;
