// Seals, signatures, filled fields and comments lie above a page as annotations. A copy keeps how they look, and
// nothing that acts or that claims to be signed.
import {
  PDFName,
  PDFNumber,
  PDFStream,
  type PDFDict,
  type PDFObject,
  type PDFPageLeaf,
} from '@cantoo/pdf-lib';
import { dictOf, entryOf, itemsOf } from './resources';

const HIDDEN_OR_NO_VIEW = 2 | 32;
const WITHOUT_LOOK = ['/Link', '/Popup', '/Text', '/FileAttachment'];

export const numbersOf = (object: PDFObject | undefined) =>
  itemsOf(object).map((item) => (item instanceof PDFNumber ? item.asNumber() : NaN));

/** Left, bottom, right and top of the points x, y, x, y, …. */
export function boundsOf(points: number[]): [number, number, number, number] {
  const [xs = [], ys = []] = [0, 1].map((side) => points.filter((_, at) => at % 2 === side));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function valueOf(field: PDFDict | undefined, depth = 0): PDFObject | undefined {
  if (!field || depth > 20) return undefined;
  return entryOf(field, 'V') ?? valueOf(dictOf(entryOf(field, 'Parent')), depth + 1);
}

/** The matrix that fits a look into its annotation's rectangle, as ISO 32000 has it in 12.5.5. */
function matrixOf(annotation: PDFDict, { dict }: PDFStream) {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = numbersOf(entryOf(dict, 'Matrix'));
  const [x0, y0, x1, y1] = boundsOf(numbersOf(entryOf(dict, 'BBox')));
  const corners = [x0, x1].flatMap((x) => [y0, y1].flatMap((y) => [a * x + c * y + e, b * x + d * y + f]));
  const [from, to] = [boundsOf(corners), boundsOf(numbersOf(entryOf(annotation, 'Rect')))];
  const [across, down] = [(to[2] - to[0]) / (from[2] - from[0]), (to[3] - to[1]) / (from[3] - from[1])];
  return [across, 0, 0, down, to[0] - from[0] * across, to[1] - from[1] * down];
}

/** It throws if a viewer would have to make up how one looks. */
export function looksOn(page: PDFPageLeaf, areFieldsStale: boolean) {
  return itemsOf(entryOf(page, 'Annots')).flatMap((item) => {
    const annotation = dictOf(item);
    const flags = entryOf(annotation, 'F');
    if (!annotation || (flags instanceof PDFNumber && flags.asNumber() & HIDDEN_OR_NO_VIEW)) return [];
    const kind = String(entryOf(annotation, 'Subtype'));
    const normal = entryOf(dictOf(entryOf(annotation, 'AP')), 'N');
    const state = entryOf(annotation, 'AS');
    const look =
      normal instanceof PDFStream ? normal : state instanceof PDFName && dictOf(normal)?.lookup(state);
    const value = valueOf(annotation);
    const hasText = value !== undefined && !dictOf(value) && !['/Off', '()', '<>'].includes(String(value));
    const isMadeUp =
      kind === '/Widget' ? hasText && (!normal || areFieldsStale) : !normal && !WITHOUT_LOOK.includes(kind);
    if (isMadeUp) throw new Error('An annotation has no look of its own');
    if (!(look instanceof PDFStream) || kind === '/Popup') return [];
    look.dict.set(PDFName.of('Subtype'), PDFName.of('Form'));
    const matrix = matrixOf(annotation, look);
    return matrix.every(Number.isFinite) ? [{ look, matrix }] : [];
  });
}
