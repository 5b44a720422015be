import type { Compared, Comparison } from '#generated/types';

/** In the editor, a side may not be chosen yet. */
export type ComparisonRow = Partial<Comparison>;

export const SIDES = ['own', 'accused'] as const;

export const sidesOf = (row: ComparisonRow): Compared[] => SIDES.flatMap((side) => row[side] ?? []);

export const comparedKeysOf = (rows: ComparisonRow[], id: string) =>
  rows.flatMap(sidesOf).flatMap(({ exhibitId, page }) => (exhibitId === id ? page : []));
