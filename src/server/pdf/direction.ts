import bidiFactory from 'bidi-js';
import type { Letter } from './letters';

const bidi = bidiFactory();

const RTL_LETTER = String.raw`(?:(?=\p{L})[\p{scx=Arabic}\p{sc=Hebrew}])`;
const ANY_RTL = new RegExp(RTL_LETTER, 'u');
/** Its first and last letters run from the right, and none is Chinese. */
const ALL_RTL = new RegExp(String.raw`^\P{L}*${RTL_LETTER}(?:[^字]*${RTL_LETTER})?\P{L}*$`, 'u');
/** A brand in Latin letters, say, in the middle of a Uyghur company's name. */
const LATIN_WITHIN_RTL = new RegExp(
  String.raw`(?<=${RTL_LETTER}) [\p{sc=Latin}\d ()&.-]* (?=${RTL_LETTER})`,
  'gu',
);
/** A date or a size belongs to the unit that follows it, and not to the name before it. */
const NUMBER_WITH_UNIT = /\d[\d.,:/ -]*([字A-Za-z])?/g;

export interface Directions {
  isRightToLeft: boolean;
  /** For each letter. An odd one runs from right to left. */
  levels: ArrayLike<number>;
  /** The letters of one line by their index, from left to right. Undefined if that is their own order. */
  orderOf?: (start: number, end: number) => number[];
}

/** The algorithm counts UTF-16 units, so each letter is replaced by a single unit with the same direction. */
function placeholderOf({ text }: Letter) {
  if (/^\p{sc=Han}/u.test(text)) return '字';
  return (text.codePointAt(0) ?? 0) <= 0xffff ? text.charAt(0) : /^\p{L}/u.test(text) ? 'a' : '*';
}

/** By the Unicode Bidirectional Algorithm. A Chinese sentence runs from the left even if it opens with a Uyghur name. */
export function directionsOf(letters: Letter[]): Directions {
  const text = letters
    .map(placeholderOf)
    .join('')
    .replace(NUMBER_WITH_UNIT, (figure, unit?: string) => unit?.repeat(figure.length) ?? figure);
  if (!ANY_RTL.test(text)) return { isRightToLeft: false, levels: [] };
  const isRightToLeft = ALL_RTL.test(text);
  const embedding = bidi.getEmbeddingLevels(text, isRightToLeft ? 'rtl' : 'ltr');
  for (const { 0: enclosed, index } of text.matchAll(LATIN_WITHIN_RTL))
    embedding.levels.set(bidi.getEmbeddingLevels(enclosed, 'rtl').levels, index);
  return {
    isRightToLeft,
    levels: embedding.levels,
    orderOf: (start, end) => bidi.getReorderedIndices(text, embedding, start, end - 1).slice(start, end),
  };
}

/** A bracket opens the other way in text that runs from the right. */
export const mirrored = (character: string) => bidi.getMirroredCharacter(character) ?? character;
