// The text of a page that is printed as a picture. It is written anew, in our font and where a reader sees it.
import { BASE_FACES } from '../../../pdf/fonts';
import type { Sheet } from '../../../pdf/sheet';
import { openForDrawing } from './pictures';
import type { Leaf, Words } from './types';

/** More than a page can show legibly. */
const MAX_LETTERS = 8000;
const INVISIBLE = '3 Tr';

const FACE = BASE_FACES.regular;

/** The library leaves out what lies beyond the page's edges. */
export async function wordsOn({ file, index = 0 }: Leaf): Promise<Words[]> {
  const page = await (await openForDrawing(file)).getPage(index + 1);
  const viewport = page.getViewport({ scale: 1 });
  const pointOf = (x: number, y: number) => viewport.convertToViewportPoint(x, y) as [number, number];
  let room = MAX_LETTERS;
  return (await page.getTextContent()).items.flatMap((item) => {
    if (!('str' in item) || (room -= item.str.length) < 0) return [];
    const text = [...item.str].filter((letter) => FACE.has(letter.codePointAt(0) ?? 0)).join('');
    const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = item.transform as number[];
    const [[x, y], [nextX, nextY]] = [pointOf(e, f), pointOf(e + a, f + b)];
    const unit = viewport.width;
    const [width, size] = [item.width, Math.hypot(c, d)].map((length) => (length * page.userUnit) / unit) as [
      number,
      number,
    ];
    const angle = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
    return text.trim() && width > 0 && size > 0 ? { text, x: x / unit, y: y / unit, width, size, angle } : [];
  });
}

/** From the origin, on a picture that is this wide. */
export function writeWords({ doc }: Sheet, words: Words[], unit: number) {
  for (const { text, x, y, width, size, angle } of words) {
    doc.font(FACE.source).fontSize(size * unit);
    const stretch = (width * unit) / (doc.widthOfString(text) || 1);
    doc
      .save()
      .translate(x * unit, y * unit)
      .rotate(angle)
      .scale(stretch, 1)
      .addContent(INVISIBLE);
    doc.text(text, 0, 0, { lineBreak: false, baseline: 'alphabetic' }).restore();
  }
}
