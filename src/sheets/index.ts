export { DEFAULT_SHEET_LIMITS, MAX_LABELS } from './limits';
export { importTemplate } from './template';
export { readLinkSheet, writeLongWorkbook, type LongTable } from './threads';
export * from './types';
