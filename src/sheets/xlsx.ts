import { createRequire } from 'node:module';
import type * as Xlsx from '@e965/xlsx';

/** Loaded on first use, since it is large. Only its CommonJS build has the code pages of old .xls files. */
export const xlsx = () => createRequire(import.meta.url)('@e965/xlsx') as typeof Xlsx;
