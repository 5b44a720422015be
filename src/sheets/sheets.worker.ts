import { deserialize } from 'node:v8';
import { parseLinkSheet } from './parse-link-sheet';
import { SheetError, type SheetLimits, type Table } from './types';
import { writeWorkbook } from './write-workbook';

/** A refusal is returned, because an error loses its class and its fields between threads. */
export async function read({ bytes, limits }: { bytes: Uint8Array; limits: SheetLimits }) {
  try {
    return { sheet: await parseLinkSheet(bytes, limits) };
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    return { refusal: { text: error.text, isOverLimit: error.isOverLimit } };
  }
}

/** Each page is a list of rows, serialised. */
export const write = (tables: (Omit<Table, 'rows'> & { pages: Uint8Array[] })[]) =>
  writeWorkbook(
    tables.map(({ pages, ...table }) => ({
      ...table,
      rows: pages.flatMap((page) => deserialize(page) as Table['rows']),
    })),
  );
