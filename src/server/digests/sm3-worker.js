// JavaScript, so that Node can start it from the source as well as from the build.
import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';

/** @type {unknown} */
const shared = workerData;
const memory = new Uint8Array(/** @type {SharedArrayBuffer} */ (shared));
const hash = createHash('sm3');

parentPort?.on('message', (/** @type {[start: number, end: number] | null} */ span) => {
  if (span) hash.update(memory.subarray(...span));
  parentPort?.postMessage(span ? null : hash.digest('hex'));
});
