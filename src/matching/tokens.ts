import { simplify } from './fold';

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
/** An apostrophe or an invisible character does not end a word. */
const TOKEN = new RegExp(
  String.raw`([${UNSPACED}])|(?:(?![${UNSPACED}])[\p{L}\p{N}][\p{M}\p{Cf}'’]*){1,60}`,
  'gu',
);

export interface Token {
  key: string;
  start: number;
  end: number;
  /** A word says about as much as two Chinese characters. */
  weight: 1 | 2;
}

/** Chinese characters and other languages' words, without punctuation, case, width or the traditional form. */
export const tokensOf = (text: string): Token[] =>
  Array.from(text.matchAll(TOKEN), ({ 0: whole, 1: character, index }) => ({
    key: character
      ? simplify(character)
      : whole
          .normalize('NFKC')
          .toLowerCase()
          .replace(/[\p{Cf}'’]/gu, ''),
    start: index,
    end: index + whole.length,
    weight: character ? 1 : 2,
  }));

export const weightOf = (tokens: Token[]) => tokens.reduce((sum, { weight }) => sum + weight, 0);
