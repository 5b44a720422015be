import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Text } from '#rules/text';
import { overLimit, tooLarge } from './errors';
import { DEFAULT_SHEET_LIMITS, READING } from './limits';
import { SheetError, type LinkSheet, type SheetLimits } from './types';

export interface Question {
  bytes: Uint8Array;
  limits: SheetLimits;
  isSource: boolean;
}

type Answer = { sheet: LinkSheet } | { text: Text; isOverLimit: boolean };

const inTurn = pLimit(READING.atOnce);

async function askWorker(question: Question): Promise<Answer> {
  const worker = new Worker(new URL('./read-worker.js', import.meta.url), {
    workerData: question,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: READING.heapMib },
  });
  const signal = AbortSignal.timeout(READING.seconds * 1000);
  // A thread can still fail while it is being stopped, when nobody waits for its answer.
  worker.on('error', () => undefined);
  try {
    const [answer] = (await once(worker, 'message', { signal })) as [Answer];
    return answer;
  } catch (error) {
    if (!signal.aborted && (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw overLimit('effort', { seconds: READING.seconds, memory: READING.heapMib });
  } finally {
    await worker.terminate();
  }
}

/** Reads a list of links in any supported format, on a thread of its own with bounded time and memory. */
export async function readLinkSheet(bytes: Uint8Array, limits = DEFAULT_SHEET_LIMITS): Promise<LinkSheet> {
  if (bytes.length > limits.maxBytes) throw tooLarge('bytes', limits.maxBytes);
  const answer = await inTurn(askWorker, { bytes, limits, isSource: import.meta.url.endsWith('.ts') });
  if ('sheet' in answer) return answer.sheet;
  throw new SheetError(answer.text, answer.isOverLimit);
}
