// Which font prints each letter of a text, and which letters must be spelt out.
import type { Text } from '#rules/text';
import { faceFor, type BaseFace, type Face } from './fonts';

/** A character with its marks. No line ends inside one. */
export interface Letter {
  text: string;
  face: Face;
}

export const SPELT_OUT: Text = {
  zh: '[U+…] 是本文件无法显示的字符的 Unicode 编码。',
  en: '[U+…] is the Unicode number of a character that this document cannot show.',
};

const IDEOGRAPHIC = String.raw`[\p{sc=Han}\p{sc=Hangul}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Bopomofo}]`;
const EUROPEAN = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]`;
/** A visible combining mark. Among European letters, an invisible one could only be hiding something. */
const MARK = String.raw`(?:(?!\p{Default_Ignorable_Code_Point})\p{M})`;
/** Other scripts are spelt with joiners and selectors, and Mongolian with two narrow spaces as well. */
const JOINER = String.raw`[\u200b-\u200d\u180e\u202f]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\ufe0e\ufe0f\p{Emoji_Modifier}]*`;

/** What should come from one font: a word, an emoji, or else one character. */
const WORD = new RegExp(
  [
    String.raw`${PICTURE}(?:\u200d${PICTURE})*|\p{Regional_Indicator}{2}|[\d#*]\ufe0f?\u20e3`,
    String.raw`(?:(?!${IDEOGRAPHIC})(?=\p{L})${EUROPEAN}${MARK}*)+`,
    String.raw`(?:(?!${IDEOGRAPHIC}|(?!\u0640)${EUROPEAN})\p{L}(?:\p{M}|${JOINER})*)+`,
    String.raw`.${MARK}*`,
  ].join('|'),
  'gsu',
);
const LETTER = /.(?:[\p{M}\p{Emoji_Modifier}\u0e33\u0eb3]|\u200d\p{Extended_Pictographic}?){0,12}/gsu;
const INVISIBLE = /^[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;

/** Keyboards for Uyghur and Arabic put marks of direction around their words. */
const DIRECTION_MARKS =
  /(?<=[\p{scx=Arabic}\p{sc=Hebrew}] ?)[\u200e\u200f]+|[\u200e\u200f]+(?= ?[\p{scx=Arabic}\p{sc=Hebrew}])/gu;
/** macOS takes Korean syllables and Japanese kana apart in a file's name. */
const DECOMPOSED = /[\u1100-\u11ff]+|.[\u3099\u309a]/gu;

const codeOf = (character: string) =>
  `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}]`;

/** A character that no font has or that would not show is spelt out, so that the page hides nothing. */
export function lettersOf(text: string, base: BaseFace): { letters: Letter[]; isSpeltOut: boolean } {
  const letters: Letter[] = [];
  let isSpeltOut = false;

  function add(part: string) {
    const face = INVISIBLE.test(part) ? undefined : faceFor(part, base);
    const [own, characters] = [part.match(LETTER) ?? [], [...part]];
    if (face) for (const letter of own) letters.push({ text: letter, face });
    else if (characters.length > 1) (own.length > 1 ? own : characters).forEach(add);
    else {
      isSpeltOut = true;
      for (const letter of codeOf(part)) letters.push({ text: letter, face: base });
    }
  }

  const whole = text.replace(DIRECTION_MARKS, '').replace(DECOMPOSED, (parts) => parts.normalize());
  for (const word of whole.match(WORD) ?? []) add(word);
  return { letters, isSpeltOut };
}
