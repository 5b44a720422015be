export interface Band {
  top: number;
  bottom: number;
}

export interface Tile {
  top: number;
  height: number;
  /** Whether the page must be scrolled to it while it is drawn. */
  inView: boolean;
}

/** Well below the 16,384 px at which Chromium's pictures start to repeat or go blank. */
export const TILE_HEIGHT = 8_000;
/** Less than a screen, which leaves fixed headers and footers outside it. */
export const IN_VIEW_HEIGHT = 600;

/** Cuts a page into tiles with no gap or overlap. Each band gets small tiles of its own. */
export function planTiles(pageHeight: number, bands: readonly Band[]): Tile[] {
  const tiles: Tile[] = [];
  let top = 0;
  const cutTo = (end: number, inView: boolean) => {
    const bottom = Math.min(end, pageHeight);
    while (top < bottom) {
      const height = Math.min(inView ? IN_VIEW_HEIGHT : TILE_HEIGHT, bottom - top);
      tiles.push({ top, height, inView });
      top += height;
    }
  };
  for (const band of bands.toSorted((a, b) => a.top - b.top)) {
    cutTo(Math.floor(band.top), false);
    cutTo(Math.ceil(band.bottom), true);
  }
  cutTo(pageHeight, false);
  return tiles;
}
