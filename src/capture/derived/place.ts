import type { Box } from '../in-page/snapshot';

/** A rectangle in a screenshot, in its pixels. */
export interface Place extends Box {
  file: string;
}

export interface Tile {
  file: string;
  /** From the top of the page, or of the area's content. */
  top: number;
  left?: number;
  width: number;
  height: number;
  /** Set if it is not one of the page's tiles, but shows an inner scroll area or what overlays hid. */
  area?: string;
}

/** Where the tiles show a box of the page. One that two tiles share is cut to the tile with its middle. */
export function placeInTiles(tiles: Tile[], box: Box): Place | undefined {
  const places = tiles
    .filter(
      ({ area, top, height }) =>
        !area && box.y + box.height / 2 >= top && box.y + box.height / 2 < top + height,
    )
    .map(({ file, top, left = 0, ...size }) => {
      const [x, y] = [Math.max(0, Math.floor(box.x - left)), Math.max(0, Math.floor(box.y - top))];
      const width = Math.min(size.width, Math.ceil(box.x + box.width - left)) - x;
      return { file, x, y, width, height: Math.min(size.height, Math.ceil(box.y + box.height - top)) - y };
    });
  return places.find(({ width, height }) => width > 0 && height > 0);
}
