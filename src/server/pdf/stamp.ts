import sharp from 'sharp';
import { isBlank } from '#rules/format';
import { BASE_FACES, faceFor } from './fonts';

const SIZE = 400;
const RED = '#d0211c';
/** The middle of a Chinese character, as a share of the font's size above its baseline. */
const MIDDLE = 0.38;

/** Scripts whose characters stand alone, as they must on a stamp. */
const SEPARATE =
  /^[\p{scx=Han}\p{sc=Hangul}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Bopomofo}\p{sc=Yi}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]$/u;

const fontOf = (character: string) =>
  SEPARATE.test(character) && (character === ' ' || !isBlank(character))
    ? faceFor(character, BASE_FACES.regular)?.font
    : undefined;

export const canDrawStamp = (name: string) => [...name.normalize()].every(fontOf);

/** Outlines, so that no font of the system is needed. Each is centred on the origin. */
function outlineOf(character: string, size: number) {
  const font = fontOf(character);
  if (!font) return '';
  const { path, advanceWidth } = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
  const scale = size / font.unitsPerEm;
  const place = `translate(${(-advanceWidth * scale) / 2} ${size * MIDDLE}) scale(${scale} ${-scale})`;
  return `<path transform="${place}" d="${path.toSVG()}" stroke-width="22"/>`;
}

function round(characters: string[]) {
  const step = Math.min(32, 280 / characters.length);
  const size = Math.min(58, step * 2.4);
  const ring = characters.map((character, position) => {
    const angle = (position - (characters.length - 1) / 2) * step;
    return `<g transform="rotate(${angle}) translate(0 ${size / 2 - 174})">${outlineOf(character, size)}</g>`;
  });
  return `<circle r="192" fill="none" stroke-width="10"/>${outlineOf('★', 130)}${ring.join('')}`;
}

function square(name: string[]) {
  const characters = [...name, ...({ 2: '之印', 3: '印' }[name.length] ?? '')];
  const side = Math.ceil(Math.sqrt(characters.length));
  const cell = 290 / side;
  const at = (place: number) => (place - (side - 1) / 2) * cell;
  const grid = characters.map(
    (character, position) =>
      `<g transform="translate(${at(position % side)} ${at(Math.floor(position / side))})">${outlineOf(character, cell * 0.92)}</g>`,
  );
  return `<rect x="-165" y="-165" width="330" height="330" fill="none" stroke-width="12"/>${grid.join('')}`;
}

/** A PNG: square for a person, and round for a body. Undefined unless the name can be drawn. */
export async function drawStamp(name: string, isPerson: boolean): Promise<Buffer | undefined> {
  if (!canDrawStamp(name)) return undefined;
  const box = `${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`;
  const drawing = (isPerson ? square : round)([...name.normalize()]);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><g fill="${RED}" stroke="${RED}" opacity="0.88">${drawing}</g></svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
