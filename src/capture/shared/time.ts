/** Stops waiting when the signal aborts. The work itself runs on, and its outcome is dropped. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Runs work with a signal that aborts after `ms`, or with `parent`, and stops waiting then. */
export async function withTimeLimit<T>(
  ms: number,
  work: (signal: AbortSignal) => Promise<T>,
  parent?: AbortSignal,
): Promise<T> {
  parent?.throwIfAborted();
  const controller = new AbortController();
  const follow = () => controller.abort(parent?.reason);
  const timer = setTimeout(() => controller.abort(new TimeLimitError()), Math.min(ms, 2 ** 31 - 1));
  parent?.addEventListener('abort', follow);
  try {
    return await untilAborted(work(controller.signal), controller.signal);
  } finally {
    clearTimeout(timer);
    parent?.removeEventListener('abort', follow);
  }
}

export class TimeLimitError extends Error {
  constructor() {
    super('timed out');
  }
}

const POLL_MS = 25;

/** Says whether the condition came true before the deadline (in `performance.now()` time). */
export async function waitFor(condition: () => boolean, deadline: number, signal: AbortSignal) {
  while (!condition()) {
    if (performance.now() >= deadline) return false;
    await pause(POLL_MS, signal);
  }
  return true;
}

export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
