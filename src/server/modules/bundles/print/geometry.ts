// Where things stand on a page of a volume, in points from its top left corner.
import type { VolumePage } from './types';

export const A4 = { width: 595.28, height: 841.89 };
export const BODY = { x: 38, y: 82, width: A4.width - 2 * 38, height: 716 };
export const HEADER_TOP = 24;
const CAPTION_HEIGHT = 13;
/** Of a Chinese character in a caption. */
const LETTER_WIDTH = 8;
const GAP = 10;

/** Heights of a slice, as multiples of its width. */
export const SHAPE = { desktop: (BODY.height - CAPTION_HEIGHT) / BODY.width, phone: 2.2 };
export const HALF_SHAPE = 0.76;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Each slot's caption and picture. A picture is never enlarged. */
export function placeSlots({ grid: [columns, rows], isTurned, slots }: VolumePage) {
  const cell = {
    width: (BODY.width - GAP * (columns - 1)) / columns,
    height: (BODY.height - GAP * (rows - 1)) / rows,
  };
  // A caption with a note gets the lines that it needs, and one more, since lines seldom end at the edge.
  const lines = slots.map(({ leaf, caption }) =>
    leaf.note ? Math.ceil((caption.length * LETTER_WIDTH) / cell.width) + 1 : 0,
  );
  const captionHeight = CAPTION_HEIGHT * Math.max(columns > 1 ? 2 : 1, ...lines);
  return slots.map((slot, at) => {
    const { leaf } = slot;
    const [x, y] = [
      BODY.x + (at % columns) * (cell.width + GAP),
      BODY.y + Math.floor(at / columns) * (cell.height + GAP),
    ];
    const [across, down] = isTurned ? [leaf.height, leaf.width] : [leaf.width, leaf.height];
    // A long screenshot's short last slice keeps the scale of the others.
    const tallest = leaf.size === 'phone' ? Math.max(down, across * SHAPE.phone) : down;
    const scale = Math.min(1, cell.width / across, (cell.height - captionHeight) / tallest);
    const [width, height] = [across * scale, down * scale];
    const caption: Box = { x, y, width: cell.width, height: captionHeight };
    const picture: Box = { x: x + (cell.width - width) / 2, y: y + captionHeight, width, height };
    return { slot, caption, picture };
  });
}
