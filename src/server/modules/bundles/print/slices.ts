// Cuts a tall picture into slices that end between lines of text.
import sharp from 'sharp';

export interface Rows {
  /** Three bytes a pixel. */
  data: Buffer;
  width: number;
}

/** A cut is looked for in this last part of a slice. */
const SLACK = 0.25;
/** A picture that is only this much taller than a slice is not cut. */
const TOLERANCE = 1.1;
const EDGE = 24;

const heightOf = ({ data, width }: Rows) => data.length / (3 * width);

/** Letters make many sharp changes along a row. A background, a border or a photo makes few. */
function edgesIn({ data, width }: Rows, row: number) {
  let edges = 0;
  for (let at = row * width * 3 + 3, end = (row + 1) * width * 3; at < end; at++)
    if (Math.abs((data[at] ?? 0) - (data[at - 3] ?? 0)) > EDGE) edges++;
  return edges;
}

/** The middle of a band of the quietest rows. Of the wide bands the lowest wins, since 二 has a narrow one inside it. */
export function cutOf(rows: Rows, tallest: number): number {
  const first = Math.ceil(tallest * (1 - SLACK));
  const edges = Array.from({ length: tallest - first + 1 }, (_, at) => edgesIn(rows, first + at));
  const quiet = Math.min(...edges) + 6;
  const bands: { start: number; length: number }[] = [];
  for (const [at, count] of edges.entries()) {
    const last = bands.at(-1);
    if (count > quiet) continue;
    if (last && last.start + last.length === at) last.length++;
    else bands.push({ start: at, length: 1 });
  }
  const widest = Math.min(rows.width / 30, Math.max(...bands.map(({ length }) => length)));
  const { start = 0, length = 0 } = bands.findLast((band) => band.length >= widest * 0.8) ?? {};
  return first + start + length - Math.ceil(Math.min(length, widest) / 2);
}

/** Joins the strips of one picture, and holds little more than one of them in memory. */
export async function* slicesOf(files: string[], tallest: number): AsyncGenerator<Rows> {
  let left: Rows | undefined;
  for (const file of files) {
    const { data, info } = await sharp(file)
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .resize({ width: left?.width })
      .raw()
      .toBuffer({ resolveWithObject: true });
    const { width } = info;
    left = { width, data: left ? Buffer.concat([left.data, data]) : data };
    while (heightOf(left) > tallest * TOLERANCE) {
      const end: number = cutOf(left, tallest) * width * 3;
      yield { width, data: left.data.subarray(0, end) };
      left = { width, data: left.data.subarray(end) };
    }
  }
  if (left) yield left;
}

export const imageOf = (rows: Rows) =>
  sharp(rows.data, { raw: { width: rows.width, height: heightOf(rows), channels: 3 } });
