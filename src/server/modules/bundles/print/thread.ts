import pLimit from 'p-limit';
import { createThreadPool } from '#threads';
import { MINUTE } from '../../../time';
import type * as worker from './print.worker';

type Tasks = typeof worker;

/** A task threw, or ran out of time or memory. */
export class PrintError extends Error {}

function createPrinter(maxThreads: number, maxMinutes: number) {
  const pool = createThreadPool<Tasks>(new URL('./print.worker', import.meta.url), {
    maxThreads,
    // HarfBuzz waits for its WebAssembly while it loads.
    awaits: true,
    // The fonts and libraries take a second to load.
    idleTimeout: 20_000,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  // Tasks queue here and not in the pool, so that waiting does not use up their time.
  const inTurn = pLimit(maxThreads);
  return <Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0], signal?: AbortSignal) =>
    inTurn(async () => {
      // sharp asks for this: its shared libraries must outlast every thread that uses them.
      await import('sharp');
      const timeout = AbortSignal.timeout(maxMinutes * MINUTE);
      try {
        return await pool.run(name, input, signal ? AbortSignal.any([signal, timeout]) : timeout);
      } catch (cause) {
        signal?.throwIfAborted();
        throw new PrintError(`The printing thread failed at ${name}`, { cause });
      }
    });
}

/** Apart, so that neither a build nor one long document keeps others from looking at a page. */
export const [printForBuild, printForView] = [createPrinter(1, 20), createPrinter(2, 3)];

export type Print = typeof printForBuild;
