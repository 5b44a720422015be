import type { Doubt } from '#rules/links';

export interface Cell {
  text: string;
  /** Where a click on the cell leads. */
  targets?: string[];
  /** The text is a formula whose result is unknown, so an address in it may be only part of one. */
  isFormula?: boolean;
  /** In a text file, a comma or bar beside its link may be the link's own or part two columns. */
  doubt?: Doubt;
}

export interface GridRow {
  /** From 1. */
  row: number;
  /** The filled cells by column, from 0. A map, so that a far-off cell costs nothing. */
  cells: Map<number, Cell>;
  /** By hand, by a filter or in a collapsed group. */
  isHidden?: boolean;
}

/** The filled rows of one sheet, whatever format it came from. */
export interface Grid {
  name: string;
  rows: GridRow[];
  isHidden?: boolean;
  hiddenColumns?: Set<number>;
}

export const columnName = (column: number): string =>
  (column < 26 ? '' : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
