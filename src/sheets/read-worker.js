// JavaScript, so that Node can start it from the source as well as from the build.
import { parentPort, workerData } from 'node:worker_threads';

/** @type {unknown} */
const data = workerData;
const { bytes, limits, isSource } = /** @type {import('./read-link-sheet').Question} */ (data);

// A thread does not inherit the loader that runs TypeScript.
if (isSource) (await import('tsx/esm/api')).register();
const { parseLinkSheet } = await import('./parse-link-sheet');
const { SheetError } = await import('./types');

try {
  parentPort?.postMessage({ sheet: await parseLinkSheet(bytes, limits) });
} catch (error) {
  if (!(error instanceof SheetError)) throw error;
  parentPort?.postMessage({ text: error.text, isOverLimit: error.isOverLimit });
}
