import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { withTimeLimit } from '../../time';
import type * as tasks from './tasks';

const HEAP_MIB = 512;
const TASK_MS = 120_000;

type Tasks = typeof tasks;
type Answer = { result: unknown; error?: undefined } | { error: { message: string; code?: string } };

/** Reads what a site sent on a thread with bounded time and memory, one task at a time. */
export class MediaThread {
  private worker: Worker | undefined;

  constructor(private readonly signal: AbortSignal) {}

  async run<Name extends keyof Tasks>(task: Name, ...args: Parameters<Tasks[Name]>) {
    const worker = (this.worker ??= this.start());
    worker.postMessage({ task, args });
    const listen = (signal: AbortSignal) => once(worker, 'message', { signal }) as Promise<[Answer]>;
    const [answer] = await withTimeLimit(TASK_MS, listen, this.signal).catch(async (error: unknown) => {
      await this.close();
      throw error;
    });
    if (answer.error) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
    return answer.result as Awaited<ReturnType<Tasks[Name]>>;
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.js', import.meta.url), {
      workerData: import.meta.url.endsWith('.ts') ? 'source' : 'build',
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
    });
    // It can also fail between tasks, when nobody waits for its answer.
    return worker.on('error', () => void (this.worker = undefined));
  }
}
