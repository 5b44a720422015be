// Parts of a page, in fractions of its width and height. None ever reaches past the page's edge.
import type { Area } from '#generated/types';

export interface Point {
  x: number;
  y: number;
}

const SMALLEST = 0.005;

const within = (value: number, least: number, most: number) =>
  Math.round(Math.max(least, Math.min(most, value)) * 10_000) / 10_000;

export const moveBy = (area: Area, by: Point): Area => ({
  ...area,
  x: within(area.x + by.x, 0, 1 - area.width),
  y: within(area.y + by.y, 0, 1 - area.height),
});

export const growBy = (area: Area, by: Point): Area => ({
  ...area,
  width: within(area.width + by.x, SMALLEST, 1 - area.x),
  height: within(area.height + by.y, SMALLEST, 1 - area.y),
});

/** Nothing for a click, which is no attempt to draw. */
export function between(one: Point, other: Point): Area | undefined {
  const [x, y] = [within(Math.min(one.x, other.x), 0, 1), within(Math.min(one.y, other.y), 0, 1)];
  const width = within(Math.max(one.x, other.x) - x, 0, 1 - x);
  const height = within(Math.max(one.y, other.y) - y, 0, 1 - y);
  return Math.min(width, height) < SMALLEST ? undefined : { x, y, width, height };
}

export const styleOf = ({ x, y, width, height }: Area) => ({
  left: `${x * 100}%`,
  top: `${y * 100}%`,
  width: `${width * 100}%`,
  height: `${height * 100}%`,
});
