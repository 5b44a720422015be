import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create as parseFont, type Font } from 'fontkit';
import type { Text } from '#rules/text';

const loadFont = (weight: string) =>
  readFileSync(
    createRequire(import.meta.url).resolve(
      `@expo-google-fonts/noto-sans-sc/${weight}/NotoSansSC_${weight}.ttf`,
    ),
  );
export const FONTS = { regular: loadFont('400Regular'), bold: loadFont('700Bold') };
export const glyphs = parseFont(FONTS.regular) as Font;

/** A character that the font lacks or that would not show is spelt out, so that the page hides nothing. */
export function printable(text: string): string {
  return text.replace(/[^ -~]/gu, (character) => {
    const codePoint = character.codePointAt(0) ?? 0;
    const shows = !/[\p{C}\p{Zl}\p{Zp}]/u.test(character) && glyphs.hasGlyphForCodePoint(codePoint);
    return shows ? character : `[U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}]`;
  });
}

export const SPELT_OUT: Text = {
  zh: '[U+…] 是本文件无法显示的字符的 Unicode 编码。',
  en: '[U+…] is the Unicode number of a character that this document cannot show.',
};
