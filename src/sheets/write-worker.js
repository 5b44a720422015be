// JavaScript, so that Node can start it from the source as well as from the build.
import { parentPort, workerData } from 'node:worker_threads';

// A thread does not inherit the loader that runs TypeScript.
if (workerData === true) (await import('tsx/esm/api')).register();
const { writeWorkbook } = await import('./write-workbook');

/** @type {import('./types').Table[]} */
const tables = [];

parentPort?.on('message', (/** @type {import('./workbook-thread').Piece} */ piece) => {
  if (piece === null) parentPort?.postMessage(writeWorkbook(tables));
  else if (Array.isArray(piece)) tables.at(-1)?.rows.push(...piece);
  else tables.push({ ...piece, rows: [] });
});
