import { callInFrame } from '../browser/frames';
import { measureContent } from '../in-page/scrolling';
import { showsPage, type Run, type StepClock } from '../run';
import { pause } from '../time';

const QUIET_MS = 500;
const CHECK_MS = 100;
/** Clocks and tickers change for ever. With the network quiet for this long, we stop waiting for them. */
const RESTLESS_MS = 3_000;
/** A refresh that comes later than this is flagged instead of awaited. */
export const MAX_REFRESH_SECONDS = 10;

/** `changing`: loaded, but its scripts go on altering it. `loading`: the deadline came first. */
export type Quiet = 'quiet' | 'changing' | 'loading';

/** Waits until network and content have both been still for a moment, through any redirects. */
export async function waitForQuiet(run: Run, { signal, deadline }: StepClock): Promise<Quiet> {
  const { log, recorder, tab } = run;
  const began = performance.now();
  let content: string | undefined;
  let changedAt = began;
  let busyAt = 0;

  while (showsPage(run)) {
    // Fails between two documents, which counts as a change.
    const measured = await callInFrame(tab.mainFrame, measureContent).catch(() => String(performance.now()));
    const now = performance.now();
    if (content !== undefined && measured !== content) changedAt = now;
    content = measured;

    const willRedirect = (log.scheduledRefresh?.seconds ?? Infinity) <= MAX_REFRESH_SECONDS;
    if (!log.loaded || willRedirect || recorder.activity.isLoading) busyAt = now;
    const networkQuietFor = now - Math.max(busyAt, recorder.activity.lastAt);
    if (networkQuietFor >= QUIET_MS) {
      if (now - changedAt >= QUIET_MS) return 'quiet';
      if (Math.min(networkQuietFor, now - began) >= RESTLESS_MS) return 'changing';
    }
    if (now >= deadline) return 'loading';
    await pause(CHECK_MS, signal);
  }
  return 'quiet';
}
