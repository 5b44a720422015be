export { DEFAULT_SHEET_LIMITS, MAX_LABELS } from './limits';
export { readLinkSheet } from './read-link-sheet';
export { importTemplate } from './template';
export * from './types';
export { writeLongWorkbook, type LongTable } from './workbook-thread';
