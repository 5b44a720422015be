// Finds the window of one picture that best matches the whole of the other, then compares their fine detail.
// Outlines and colours alone, which look-alikes share, decide nothing.

/** A copy's detail agrees at least this well. `npm run bench matching` chooses it. */
export const SAME_PICTURE = 0.36;
const MAX_PIXELS = 50_000_000;
const LEAST_EDGE = 64;
const SIZE = 192;
/** Of a picture's area, the least that a crop is looked for in. */
const LEAST_AREA = 0.3;
/** Cells along a side: to scan, to align, and to judge. */
const [COARSE, MEDIUM, FINE] = [10, 24, 64];
/** In cells. */
const SHIFT = 3;
/** In grey levels. A stronger edge, such as a watermark's, counts for little more. */
const SOFTNESS = 3;

export interface Sketch {
  aspect: number;
  /** The summed-area table of its grey levels. */
  sums: Float64Array;
}

/** Left, top, right and bottom, from 0 to 1. A mirrored one has its left and right swapped. */
type Window = [number, number, number, number];
const WHOLE: Window = [0, 0, 1, 1];

/** Undefined for what is broken, giant or an icon. */
export async function sketchOf(bytes: Uint8Array): Promise<Sketch | undefined> {
  const { default: sharp } = await import('sharp');
  try {
    const picture = sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error' }).timeout({ seconds: 10 });
    const { autoOrient, format } = await picture.metadata();
    if (format === 'svg' || Math.min(autoOrient.width, autoOrient.height) < LEAST_EDGE) return undefined;
    const grey = await picture
      .rotate()
      .flatten({ background: 'white' })
      .resize(SIZE, SIZE, { fit: 'fill' })
      .greyscale()
      .raw()
      .toBuffer();
    const sums = new Float64Array((SIZE + 1) ** 2);
    for (let y = 0; y < SIZE; y++) {
      for (let x = 0, row = 0; x < SIZE; x++) {
        row += grey[y * SIZE + x] ?? 0;
        sums[(y + 1) * (SIZE + 1) + x + 1] = row + (sums[y * (SIZE + 1) + x + 1] ?? 0);
      }
    }
    return { aspect: autoOrient.width / autoOrient.height, sums };
  } catch {
    return undefined;
  }
}

/** The mean grey of each cell of a window. */
function cellsOf({ sums }: Sketch, [left, top, right, bottom]: Window, side: number) {
  const [width, height] = [(SIZE * (right - left)) / side, (SIZE * (bottom - top)) / side];
  const corners = new Float64Array((side + 1) ** 2);
  for (let row = 0; row <= side; row++) {
    const y = SIZE * top + row * height;
    const wholeY = Math.max(0, Math.min(SIZE - 1, Math.floor(y)));
    for (let column = 0; column <= side; column++) {
      const x = SIZE * left + column * width;
      const wholeX = Math.max(0, Math.min(SIZE - 1, Math.floor(x)));
      const at = wholeY * (SIZE + 1) + wholeX;
      const upper = (sums[at] ?? 0) * (1 + wholeX - x) + (sums[at + 1] ?? 0) * (x - wholeX);
      const lower = (sums[at + SIZE + 1] ?? 0) * (1 + wholeX - x) + (sums[at + SIZE + 2] ?? 0) * (x - wholeX);
      corners[row * (side + 1) + column] = upper + (lower - upper) * (y - wholeY);
    }
  }
  const cells = new Float64Array(side * side);
  for (let cell = 0; cell < cells.length; cell++) {
    const at = cell + Math.floor(cell / side);
    cells[cell] =
      ((corners[at + side + 2] ?? 0) -
        (corners[at + side + 1] ?? 0) -
        (corners[at + 1] ?? 0) +
        (corners[at] ?? 0)) /
      (width * height);
  }
  return cells;
}

/** How each inner cell differs from its four neighbours. */
function detailOf(sketch: Sketch, window: Window, side: number) {
  const cells = cellsOf(sketch, window, side);
  const detail = new Float64Array((side - 2) ** 2);
  for (let row = 1, next = 0; row < side - 1; row++) {
    for (let at = row * side + 1; at < (row + 1) * side - 1; at++) {
      const around =
        (cells[at - 1] ?? 0) + (cells[at + 1] ?? 0) + (cells[at - side] ?? 0) + (cells[at + side] ?? 0);
      const contrast = (cells[at] ?? 0) - around / 4;
      detail[next++] = contrast / (Math.abs(contrast) + SOFTNESS);
    }
  }
  return detail;
}

function agreement(a: Float64Array, b: Float64Array) {
  let [both, first, second] = [0, 1e-9, 1e-9];
  for (let at = 0; at < a.length; at++) {
    const [x, y] = [a[at] ?? 0, b[at] ?? 0];
    both += x * y;
    first += x * x;
    second += y * y;
  }
  return both / Math.sqrt(first * second);
}

/** The whole picture, which may have been stretched, and then windows of a shape. */
function* windowsOf(shape: number): Generator<Window> {
  yield WHOLE;
  for (
    let [width, height] = [Math.min(1, shape), Math.min(1, 1 / shape)];
    width * height >= LEAST_AREA;
    width *= 0.93, height *= 0.93
  ) {
    const [across, down] = [width, height].map((length) => Math.ceil((1 - length) / (0.05 * length))) as [
      number,
      number,
    ];
    for (let column = 0; column <= across; column++) {
      for (let row = 0; row <= down; row++) {
        const [left, top] = [((1 - width) * column) / (across || 1), ((1 - height) * row) / (down || 1)];
        yield [left, top, left + width, top + height];
      }
    }
  }
}

interface Fit {
  window: Window;
  isMirrored: boolean;
  score: number;
}

const detailOfWhole = (sketch: Sketch, side: number, isMirrored: boolean) =>
  detailOf(sketch, isMirrored ? [1, 0, 0, 1] : WHOLE, side);
const bestOf = (fits: Fit[], count: number) => fits.sort((a, b) => b.score - a.score).slice(0, count);

/** Moves the window's edges for as long as that helps. */
function refine(whole: Sketch, part: Sketch, { window, isMirrored }: Fit, side: number): Fit {
  const wanted = detailOfWhole(part, side, isMirrored);
  let score = agreement(detailOf(whole, window, side), wanted);
  for (let step = 0.4 / side, rounds = 0; step > 0.08 / side && rounds < 12; rounds++) {
    const before = score;
    for (const edge of [0, 1, 2, 3]) {
      for (const change of [step, -step]) {
        const moved = window.with(edge, Math.max(0, Math.min(1, (window[edge] ?? 0) + change))) as Window;
        const result = agreement(detailOf(whole, moved, side), wanted);
        if (result > score) [window, score] = [moved, result];
      }
    }
    if (score === before) step /= 2;
  }
  return { window, isMirrored, score };
}

/** A horizon or stripes agree almost as well when shifted, so only what a shift loses counts. */
function beyondChance(whole: Sketch, part: Sketch, fit: Fit): Fit {
  const [seen, wanted] = [detailOf(whole, fit.window, FINE), detailOfWhole(part, FINE, fit.isMirrored)];
  const row = FINE - 2;
  const shifted = [1, row, row + 1, row - 1].map((step) => agreement(seen.subarray(SHIFT * step), wanted));
  const chance = Math.max(0, ...shifted);
  return { ...fit, score: (fit.score - chance) / (1 - chance) };
}

function fitsIn(whole: Sketch, part: Sketch): Fit[] {
  const wanted = [false, true].map((isMirrored) => ({
    isMirrored,
    detail: detailOfWhole(part, COARSE, isMirrored),
  }));
  const scanned = [...windowsOf(part.aspect / whole.aspect)].flatMap((window) => {
    const seen = detailOf(whole, window, COARSE);
    return wanted.map(({ isMirrored, detail }) => ({ window, isMirrored, score: agreement(seen, detail) }));
  });
  const promising = [...scanned.slice(0, 2), ...bestOf(scanned, 6)];
  const aligned = promising.map((fit) => refine(whole, part, fit, MEDIUM));
  return bestOf(aligned, 1).map((fit) => beyondChance(whole, part, refine(whole, part, fit, FINE)));
}

/** Either may be a crop of the other, so a copy with a frame added is found too. */
export function comparePictures(original: Sketch, found: Sketch) {
  const [best] = bestOf([...fitsIn(original, found), ...fitsIn(found, original)], 1);
  return { similarity: best?.score ?? 0, isMirrored: best?.isMirrored ?? false };
}

/** A plain colour or a gradient has too little detail to be told from another. */
export function isRecognisable(sketch: Sketch) {
  const side = 40;
  return detailOf(sketch, WHOLE, side).filter((value) => Math.abs(value) > 0.3).length >= side;
}
