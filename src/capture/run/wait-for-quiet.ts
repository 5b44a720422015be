import { callInFrame } from '../browser/frames';
import { HORIZON_MS, probePage } from '../browser/pending';
import { nextFrame, type Probe } from '../in-page/probe';
import { pause } from '../shared/time';
import { showsPage, type PageRun, type StepClock } from './run';

const CHECK_MS = 40;
/** A page whose timers keep setting new ones is waited for this long. */
const MAX_TIMER_WAIT_MS = 15_000;
/** A page that gained elements this recently is still loading content. */
const GROWING_MS = 1_500;

/** `changing`: loaded, but its scripts go on altering it. `loading`: the deadline came first. */
export type Quiet = 'quiet' | 'changing' | 'loading';

/**
 * Waits until the page has nothing more under way or scheduled, through any redirects.
 * A page whose long queue of requests keeps getting shorter has until `lastDeadline`.
 */
export async function waitForQuiet(
  run: PageRun,
  { signal, deadline, waitScale }: StepClock,
  lastDeadline = deadline,
): Promise<Quiet> {
  const { log, recorder, tab } = run;
  let { commits } = log;
  let began = performance.now();
  let grewAt = -Infinity;
  let largest = Infinity;
  /** The previous probe, if the page was idle then. */
  let idle: { content: string; at: number } | undefined;

  while (showsPage(run)) {
    if (log.commits !== commits) [commits, began, largest] = [log.commits, performance.now(), Infinity];
    const willRedirect = (log.scheduledRefresh?.seconds ?? Infinity) * 1000 <= HORIZON_MS;
    const isLoading = !log.loaded || willRedirect || recorder.activity.isLoading;
    const probe = isLoading ? undefined : await probePage(tab).catch(() => undefined);
    const now = performance.now();
    if (probe) {
      if (probe.elements > largest) grewAt = now;
      if (probe.elements > largest || largest === Infinity) largest = probe.elements;
    }

    const hasWaitedEnough = now - began > MAX_TIMER_WAIT_MS * waitScale;
    const isGrowing = now - grewAt < GROWING_MS;
    if (probe && (probe.awaited + probe.drawing === 0 || hasWaitedEnough)) {
      const neverSettles = probe.notAwaited + probe.awaited > 0 || recorder.activity.isPolling;
      if (idle && recorder.activity.lastAt < idle.at && !(neverSettles && isGrowing)) {
        if (neverSettles || idle.content === probe.content) {
          run.settled = probe;
          return neverSettles ? 'changing' : 'quiet';
        }
      }
      idle = { content: probe.content, at: now };
    } else idle = undefined;

    if (now >= (recorder.activity.isDraining ? lastDeadline : deadline)) return 'loading';
    if (idle) await callInFrame(tab.mainFrame, nextFrame).catch(() => undefined);
    else await pause(CHECK_MS, signal);
    signal.throwIfAborted();
  }
  return 'quiet';
}

/** Waits for whatever the last scroll set off: timers, requests and, if asked, drawing. */
export async function waitForReaction(
  run: PageRun,
  { signal, deadline }: StepClock,
  untilDrawn = false,
): Promise<void> {
  if (run.reactionMs) await pause(run.reactionMs, signal);
  const isBusy = ({ reacting, drawing }: Probe) =>
    reacting > 0 || run.recorder.activity.isFetching || (untilDrawn && drawing > 0);
  while (isBusy(await probePage(run.tab)) && performance.now() < deadline) await pause(CHECK_MS, signal);
}
