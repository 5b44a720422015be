import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it passes. The pauses grow, because each look takes CPU from the work that it waits for. */
export async function eventually(check, timeoutMs = 90_000) {
  for (const began = performance.now(); ;) {
    try {
      return await check();
    } catch (error) {
      const waited = performance.now() - began;
      if (waited > timeoutMs) throw error;
      await sleep(Math.min(40 + waited / 5, 500));
    }
  }
}
