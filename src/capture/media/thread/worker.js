// JavaScript, so that Node can start it from the source as well as from the build.

import { parentPort, workerData } from 'node:worker_threads';

// A thread does not inherit the loader that runs TypeScript.
if (workerData === 'source') (await import('tsx/esm/api')).register();
/** @type {Record<string, (...args: never[]) => unknown>} */
const tasks = await import('./tasks');

/** @param {{ task: string, args: never[] }} question */
async function answer({ task, args }) {
  try {
    parentPort?.postMessage({ result: await tasks[task]?.(...args) });
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ error: { message, code } });
  }
}

parentPort?.on('message', (/** @type {Parameters<typeof answer>[0]} */ question) => void answer(question));
