import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { Piscina } from 'piscina';

/** `.ts` when run from the source, and `.js` in the build, where every `*.worker.ts` file is an entry. */
const EXTENSION = extname(import.meta.url);
/** A thread does not inherit the loader that runs TypeScript. */
const execArgv = EXTENSION === '.ts' ? ['--require', createRequire(import.meta.url).resolve('tsx/cjs')] : [];

const SOURCE_THREAD = new URL('../scripts/lib/source-thread.js', import.meta.url).href;

type Tasks = Record<string, (input: never) => unknown>;

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]> & {
  /** The module awaits while it loads. From the source it then needs a slower loader. */
  awaits?: boolean;
};

/**
 * Runs the functions that a worker module exports on other threads. `module` is its URL without the extension.
 * Threads start when needed. An abort ends the task's thread, and an error arrives with only its message.
 */
export function createThreadPool<Module extends Tasks>(module: URL, { awaits, ...options }: Options) {
  const filename = module.href + EXTENSION;
  const isImported = awaits && EXTENSION === '.ts';
  const pool = new Piscina({
    minThreads: 0,
    atomics: 'disabled',
    recordTiming: false,
    execArgv: isImported ? [] : execArgv,
    ...options,
  });
  // A thread can still fail while it is being stopped, when no task waits for it.
  pool.on('error', () => undefined);
  return {
    run: <Name extends keyof Module & string>(
      name: Name,
      input: Parameters<Module[Name]>[0],
      signal?: AbortSignal,
    ) =>
      (isImported
        ? pool.run({ filename, name, input }, { filename: SOURCE_THREAD, signal })
        : pool.run(input, { filename, name, signal })) as Promise<Awaited<ReturnType<Module[Name]>>>,
    destroy: () => pool.destroy(),
  };
}
