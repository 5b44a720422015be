// The fonts of every PDF. Only the Chinese one is always read: any other waits for a text that needs it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create as parseFont, type Font } from 'fontkit';
import { ShapingFont } from './shaping';

export type Weight = 'regular' | 'bold';

export interface Face {
  /** Its outlines. Courier has none, because every reader brings its own. */
  font?: Font;
  /** What PDFKit embeds. */
  source: PDFKit.Mixins.PDFFontSource;
  /** For a script whose letters change with their neighbours. */
  shaper?: ShapingFont;
  has: (codePoint: number) => boolean;
}

/** A face that sets the height of its lines, as shares of the font's size. */
export interface BaseFace extends Face {
  weight: Weight;
  ascent: number;
  descent: number;
}

const read = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file));

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const byWeight = <T>(make: (weight: Weight) => T) => ({
  regular: once(() => make('regular')),
  bold: once(() => make('bold')),
});

function readStatic(family: string, weight: Weight) {
  const style = weight === 'bold' ? '700Bold' : '400Regular';
  const folder = family.toLowerCase().replaceAll(' ', '-');
  return read(`@expo-google-fonts/${folder}/${style}/${family.replaceAll(' ', '')}_${style}.ttf`);
}

function chinese(weight: Weight): BaseFace {
  const source = readStatic('Noto Sans SC', weight);
  const font = parseFont(source) as Font;
  const [ascent, descent] = [font.ascent / font.unitsPerEm, -font.descent / font.unitsPerEm];
  return { font, source, weight, ascent, descent, has: (codePoint) => font.hasGlyphForCodePoint(codePoint) };
}

export const BASE_FACES = {
  regular: chinese('regular'),
  bold: chinese('bold'),
  code: { source: 'Courier', weight: 'regular', ascent: 0.629, descent: 0.426, has: (code) => code < 0x7f },
} satisfies Record<string, BaseFace>;

interface Fallback {
  /** Whether it is worth reading for a text. */
  suits: RegExp;
  faceFor: (text: string, weight: Weight) => Face | undefined;
}

function shaped(family: string, suits: RegExp, { hasBold = true } = {}): Fallback {
  const faces = byWeight((weight): Face => {
    const shaper = new ShapingFont(readStatic(family, weight));
    const { font, source } = shaper;
    return { font, source, shaper, has: (codePoint) => font.hasGlyphForCodePoint(codePoint) };
  });
  return { suits, faceFor: (_text, weight) => faces[hasBold ? weight : 'regular']() };
}

/** A large font that comes in slices of about a hundred characters, with every weight in each. */
function sliced(name: string, suits: RegExp): Fallback {
  const slices = once(() => {
    const index = read(`@fontsource-variable/${name}/unicode.json`).toString();
    return Object.entries(JSON.parse(index) as Record<string, string>).map(([key, ranges]) => ({
      holds: new RegExp(`^[${ranges.replace(/(?:,?U\+|(-))(\w+)/g, '$1\\u{$2}')}]`, 'u'),
      faces: byWeight((weight): Face => {
        const file = read(
          `@fontsource-variable/${name}/files/${name}-${key.replace(/[[\]]/g, '')}-wght-normal.woff2`,
        );
        const font = (parseFont(file) as Font).getVariation({ wght: weight === 'bold' ? 700 : 400 });
        // PDFKit takes fonts of one name for the same font.
        Object.defineProperty(font, 'postscriptName', {
          value: `${name}-${weight}-${key.replace(/\W/g, '')}`,
        });
        const source = font as unknown as Face['source'];
        return { font, source, has: (codePoint) => font.hasGlyphForCodePoint(codePoint) };
      }),
    }));
  });
  return {
    suits,
    faceFor: (text, weight) =>
      slices()
        .find(({ holds }) => holds.test(text))
        ?.faces[weight](),
  };
}

const FALLBACKS = [
  sliced('noto-sans-jp', /^\p{sc=Han}$/u),
  sliced('noto-sans-hk', /^\p{sc=Han}$/u),
  sliced('noto-sans-kr', /^[\p{sc=Han}\p{sc=Hangul}]$/u),
  shaped('Noto Sans Arabic', /\p{scx=Arabic}/u),
  shaped('Noto Serif Tibetan', /\p{scx=Tibetan}/u),
  shaped('Noto Sans Mongolian', /\p{scx=Mongolian}/u, { hasBold: false }),
  shaped('Noto Sans Yi', /\p{sc=Yi}/u, { hasBold: false }),
  shaped('Noto Sans Thai', /[\p{sc=Thai}฿]/u),
  shaped('Noto Sans Lao', /\p{sc=Lao}/u),
  shaped('Noto Sans Khmer', /\p{sc=Khmer}/u),
  shaped('Noto Sans Myanmar', /\p{sc=Myanmar}/u),
  shaped('Noto Sans Hebrew', /\p{sc=Hebrew}/u),
  shaped('Noto Emoji', /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u),
  shaped('Noto Sans', /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Devanagari}\p{sc=Common}]/u),
  shaped('Noto Sans Math', /\p{sc=Common}/u, { hasBold: false }),
];

/** Joiners and selectors have no glyph: they choose among those of their neighbours. */
const JOINER_OR_SELECTOR = /\p{Default_Ignorable_Code_Point}/u;

/** Only a shaper puts a mark on its letter. */
const WITH_MARK = /.\p{M}/u;

/** The first face that has the whole of a word. */
export function faceFor(word: string, base: BaseFace): Face | undefined {
  const covers = (face: Face | undefined) =>
    face !== undefined &&
    (face.shaper !== undefined || !WITH_MARK.test(word)) &&
    [...word].every((character) =>
      JOINER_OR_SELECTOR.test(character) ? face.shaper : face.has(character.codePointAt(0) ?? 0),
    );
  const usual = [base, BASE_FACES[base.weight]].find(covers);
  if (usual) return usual;
  for (const fallback of FALLBACKS) {
    const face = fallback.suits.test(word) ? fallback.faceFor(word, base.weight) : undefined;
    if (covers(face)) return face;
  }
  return undefined;
}
