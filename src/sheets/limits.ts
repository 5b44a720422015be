import type { SheetLimits } from './types';

const MIB = 1024 * 1024;

export const DEFAULT_SHEET_LIMITS: SheetLimits = {
  maxBytes: 20 * MIB,
  maxUnpackedBytes: 200 * MIB,
  maxRows: 50_000,
};

/** What one reading may cost, whatever the file claims about itself. */
export const READ_LIMITS = { seconds: 60, heapMib: 1024, atOnce: 2, columns: 16_384 };

/** The header is looked for in this many filled rows, which do not count toward the row limit. */
export const HEAD_ROWS = 30;

/** In characters, as the contract allows them. */
export const MAX_LENGTHS = { url: 8000, name: 200, label: 50, client: 100, remark: 2000 };

/** On one piece of evidence, as the contract allows. */
export const MAX_LABELS = 20;
