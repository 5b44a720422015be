// Captures wait as rows, in an order that is ours to choose. So their jobs name no capture: each runs the next one.
import pLimit from 'p-limit';
import { transact } from '../../db/database';
import type { JobHandler, JobHandlers, JobRun } from '../../jobs/registry';
import { Fairness, mayTakeSpareSlot } from './fairness';
import {
  hasCapturesToStart,
  nextOpening,
  putBackInterrupted,
  queueCaptureJobs,
  queueHeads,
  runningCaptures,
  startCapture,
} from './queue';
import { runCapture, type CaptureServices } from './run';

/** The configured slots, and one spare that keeps single captures from waiting behind batches. */
export function captureJobs(services: CaptureServices): JobHandlers {
  const { db, config } = services;
  const fairness = new Fairness();
  const oneAtATime = pLimit(1);
  let busySlots = 0;

  /** Undefined if no capture may start now. */
  async function startNext(run: JobRun, isSpare: boolean, now: Date) {
    if (isSpare && busySlots < config.captureSlots) return undefined;
    await putBackInterrupted(db);
    for (;;) {
      const [heads, running] = [await queueHeads(db, now), await runningCaptures(db)];
      const head = fairness.choose(
        isSpare ? heads.filter((one) => mayTakeSpareSlot(one, running)) : heads,
        running,
      );
      if (!head) return undefined;
      const capture = await startCapture(services, head, run);
      if (!capture) continue;
      if (!isSpare) busySlots++;
      return capture;
    }
  }

  const slot = (isSpare: boolean): JobHandler<object> => ({
    findDue: async () => ((await hasCapturesToStart(db)) ? [{}] : []),
    async run(_, run) {
      const now = new Date();
      const capture = await oneAtATime(() => startNext(run, isSpare, now));
      if (!capture) return isSpare ? undefined : nextOpening(db, now);
      try {
        await runCapture(services, capture, run.signal);
      } finally {
        if (!isSpare) busySlots--;
        await transact(db, (tx) => queueCaptureJobs(services, tx));
      }
      return undefined;
    },
  });

  return { capture: slot(false), 'spare-capture': slot(true) };
}
