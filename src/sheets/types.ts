import type { Text } from '#rules/text';

export interface SheetLimits {
  maxBytes: number;
  maxUnpackedBytes: number;
  maxRows: number;
}

interface Place {
  /** As the user's spreadsheet program numbers it, from 1. */
  row: number;
  /** Only when the workbook has links on more than one sheet, or to name a sheet that was left out. */
  sheet?: string;
}

/** At least one of the two is given. */
export interface RowCase {
  name?: string;
  client?: string;
}

export interface LinkRow extends Place {
  url: string;
  /** Empty when the file gives none, as are the labels and the remark. */
  name: string;
  /** Those of every row with this link, so that none is lost with a duplicate. */
  labels: string[];
  /** The first of `labels`, as the API and `import --dry-run` also give it. */
  label: string;
  remark: string;
  /** From the columns for a case and a client, of every row with this link. */
  cases?: RowCase[];
  /** The link ends in words that may be a private comment, so it is captured only if the user chooses it. */
  hasUnclearEnd?: boolean;
  /** The cell as it was, when the link was taken out of a longer text. */
  pasted?: string;
  /** The row with the same link that is captured by default. */
  duplicateOf?: Place;
  /** What the user should check, such as a name that was cut short. The row is imported all the same. */
  notes?: Text[];
}

/** A row that gives no link, and why. */
export interface RowProblem extends Place {
  /** What the row holds, cut short. */
  text: string;
  message: Text;
}

export interface LinkSheet {
  rows: LinkRow[];
  problems: RowProblem[];
  /** What the user should check in the file as a whole, such as columns that were not imported. */
  notes: Text[];
}

/** The file as a whole cannot be read. */
export class SheetError extends Error {
  constructor(
    readonly text: Text,
    readonly isOverLimit = false,
  ) {
    super(text.en);
  }
}

export interface Table {
  name: string;
  headings: string[];
  /** Text stays text, and never becomes a formula. */
  rows: (string | number | undefined)[][];
}
