import pLimit from 'p-limit';
import { idsOf } from '../../db/database';
import type { Puller } from '../../jobs/job';
import type { Uses } from '../../services';
import { Fairness, mayTakeSpareSlot } from './fairness';
import { CAPTURE_QUEUE, claim, queueHeads, requeueStrays, runningCaptures, type CaptureRun } from './queue';
import { runCapture, type CaptureServices } from './run';

/** Runs queued captures in the configured slots, and one spare that keeps single captures from waiting. */
export function captureDispatcher(services: CaptureServices & Uses<'workerId'>): Puller {
  const { db, config } = services;
  const fairness = new Fairness();
  const oneAtATime = pLimit(1);
  const inHand = new Set<CaptureRun>();
  let mayHaveStrays = true;

  async function takeNext(): Promise<CaptureRun | undefined> {
    if (mayHaveStrays) await requeueStrays(services, idsOf([...inHand]));
    mayHaveStrays = false;
    const heads = await queueHeads(db);
    if (heads.length === 0) return undefined;
    const running = await runningCaptures(db);
    const isFull = inHand.size >= config.captureSlots;
    const head = fairness.choose(
      isFull ? heads.filter((one) => mayTakeSpareSlot(one, running)) : heads,
      running,
    );
    if (!head) return undefined;
    const row = await claim(services, head);
    if (row) inHand.add(row);
    return row ?? takeNext();
  }

  async function pull(signal: AbortSignal) {
    let row: CaptureRun | undefined;
    try {
      row = await oneAtATime(takeNext);
      if (row) await runCapture(services, row, signal);
      return row !== undefined;
    } catch (error) {
      mayHaveStrays = true;
      throw error;
    } finally {
      if (row) inHand.delete(row);
    }
  }

  return { name: CAPTURE_QUEUE, slots: config.captureSlots + 1, pull };
}
