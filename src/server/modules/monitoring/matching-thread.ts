import { createThreadPool } from '#threads';
import { MINUTE } from '../../time';
import type * as worker from './matching.worker';

const threads = createThreadPool<typeof worker>(new URL('./matching.worker', import.meta.url), {
  maxThreads: 1,
  idleTimeout: MINUTE,
});

/** Comparing a long page takes up to a second, for which the server must not stop answering. */
export const onThread = <Name extends keyof worker.Tasks>(
  name: Name,
  ...args: Parameters<worker.Tasks[Name]>
) => threads.run('call', { name, args }) as Promise<ReturnType<worker.Tasks[Name]>>;
