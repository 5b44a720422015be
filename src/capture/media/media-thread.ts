import { createThreadPool } from '#threads';
import { withTimeLimit } from '../shared/time';
import type * as worker from './media.worker';

const TASK_MS = 120_000;

type Tasks = typeof worker;

const threads = createThreadPool<Tasks>(new URL('./media.worker', import.meta.url), {
  // A capture runs one task at a time, and must not wait behind another capture's.
  maxThreads: Infinity,
  idleTimeout: 5_000,
  resourceLimits: { maxOldGenerationSizeMb: 512 },
});

/** Reads what a site sent on another thread, with bounded time and memory. */
export function runMediaTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  signal?: AbortSignal,
) {
  return withTimeLimit(TASK_MS, (limit) => threads.run(name, input, limit), signal).catch(
    (error: NodeJS.ErrnoException) => {
      // A system error's code, which tells a full disk from a bad file, crosses threads only in its message.
      const code = /^(E[A-Z]+): /.exec(error.message)?.[1];
      throw code ? Object.assign(error, { code }) : error;
    },
  );
}

/** Copies a recording into an MP4 file that players can seek in, without encoding it anew. */
export const makeSeekable = (source: string, target: string) =>
  runMediaTask('remux', { sources: [source], target });
