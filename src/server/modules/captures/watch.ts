import { and, eq } from 'drizzle-orm';
import type { CaptureStage } from '#capture';
import type { Uses } from '../../services';
import { attestations } from '../evidence';
import { isCurrentRun, type CaptureRun } from './queue';
import { captureQueue } from './tables';

const LOOK_EVERY_MS = 700;

/** Saves a running capture's stage, and aborts at shutdown or once its row says that it is no longer wanted. */
export function watchCapture({ db, logger }: Uses<'db' | 'logger'>, run: CaptureRun, stopping: AbortSignal) {
  const unwanted = new AbortController();
  // Not AbortSignal.any, which on Node 20 keeps every signal that it made for as long as `stopping` lives.
  const abort = () => unwanted.abort();
  stopping.addEventListener('abort', abort);
  if (stopping.aborted) abort();
  const isRunning = and(eq(attestations.id, run.id), eq(attestations.status, 'collecting'));
  let stage: CaptureStage | undefined;

  async function look() {
    const [current] = await db
      .select({ stage: attestations.stage })
      .from(captureQueue)
      .innerJoin(attestations, eq(attestations.id, captureQueue.id))
      .where(isCurrentRun(run));
    if (!current) abort();
    else if (stage && stage !== current.stage) await db.update(attestations).set({ stage }).where(isRunning);
  }
  const timer = setInterval(
    () => void look().catch((err: unknown) => logger.warn({ err }, 'Progress was not saved')),
    LOOK_EVERY_MS,
  );
  return {
    signal: unwanted.signal,
    onStage: (reached: CaptureStage) => void (stage = reached),
    end() {
      clearInterval(timer);
      stopping.removeEventListener('abort', abort);
    },
  };
}
