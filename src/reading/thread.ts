import pLimit from 'p-limit';
import { fill, type Text } from '#rules/text';
import { createThreadPool } from '#threads';
import { EFFORT, MAX_READ_BYTES } from './limits';
import { PROBLEMS, TOO_LARGE } from './problems';
import type * as worker from './reading.worker';
import type { Reading, SourceFile } from './types';

const WATCH_MS = 100;

const reader = createThreadPool<typeof worker>(new URL('./reading.worker', import.meta.url), {
  maxThreads: 1,
  // Files often come several at a time, and the libraries take a second to load.
  idleTimeout: 5000,
  resourceLimits: { maxOldGenerationSizeMb: EFFORT.heapMib },
});
/** Files queue here and not in the pool, so that waiting does not use up their time. */
const oneAtATime = pLimit(1);

/** Aborts with the problem as its reason. */
function watchEffort() {
  const controller = new AbortController();
  const deadline = performance.now() + EFFORT.seconds * 1000;
  const maxBytes = process.memoryUsage.rss() + EFFORT.growthMib * 1024 ** 2;
  const timer = setInterval(() => {
    if (performance.now() > deadline) controller.abort(PROBLEMS.time);
    if (process.memoryUsage.rss() > maxBytes) controller.abort(PROBLEMS.memory);
  }, WATCH_MS);
  return { overLimit: controller.signal, stop: () => clearInterval(timer) };
}

async function readWithinLimits(file: SourceFile, signal?: AbortSignal): Promise<Reading> {
  signal?.throwIfAborted();
  const { overLimit, stop } = watchEffort();
  try {
    // sharp asks for this: its shared libraries must outlast every thread that uses them.
    await import('sharp');
    return await reader.run('read', file, AbortSignal.any(signal ? [signal, overLimit] : [overLimit]));
  } catch (error) {
    signal?.throwIfAborted();
    if (overLimit.aborted) return { problem: overLimit.reason as Text };
    const { code, message: reason } = error as NodeJS.ErrnoException;
    return {
      problem: code === 'ERR_WORKER_OUT_OF_MEMORY' ? PROBLEMS.memory : fill(PROBLEMS.stopped, { reason }),
    };
  } finally {
    stop();
  }
}

/** Makes a file's reading copy on another thread, with bounded time and memory. Rejects only on abort. */
export async function readDocument(file: SourceFile, signal?: AbortSignal): Promise<Reading> {
  signal?.throwIfAborted();
  const { name, mediaType, content } = file;
  if (content.length > MAX_READ_BYTES) return { problem: TOO_LARGE };
  return new Promise((resolve, reject) => {
    // A file that still waits for its turn is given up at once too.
    const abort = () => reject(signal?.reason as Error);
    signal?.addEventListener('abort', abort, { once: true });
    void oneAtATime(readWithinLimits, { name, mediaType, content }, signal)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort));
  });
}
