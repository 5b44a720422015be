import { and, eq } from 'drizzle-orm';
import type { CaptureStage } from '#capture';
import type { Uses } from '../../services';
import { attestations } from '../evidence';
import { isCurrentRun, type CaptureRun } from './queue';
import { captureQueue } from './tables';

const POLL_MS = 700;

/** Saves a running capture's stage, and aborts with its job or once its row says that it is no longer wanted. */
export function watchCapture({ db, logger }: Uses<'db' | 'logger'>, run: CaptureRun, signal: AbortSignal) {
  const unwanted = new AbortController();
  const isRunning = and(eq(attestations.id, run.id), eq(attestations.status, 'collecting'));
  let stage: CaptureStage | undefined;

  async function poll() {
    const [current] = await db
      .select({ stage: attestations.stage })
      .from(captureQueue)
      .innerJoin(attestations, eq(attestations.id, captureQueue.id))
      .where(isCurrentRun(run));
    if (!current) unwanted.abort();
    else if (stage && stage !== current.stage) await db.update(attestations).set({ stage }).where(isRunning);
  }
  const timer = setInterval(
    () => void poll().catch((err: unknown) => logger.warn({ err }, 'Progress was not saved')),
    POLL_MS,
  );
  return {
    signal: AbortSignal.any([signal, unwanted.signal]),
    onStage: (reached: CaptureStage) => void (stage = reached),
    end: () => clearInterval(timer),
  };
}
