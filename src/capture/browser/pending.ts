import type { BrowserContext } from 'playwright-core';
import { probeFrame, type Probe } from '../in-page/probe';
import { watchPendingWork } from '../in-page/watcher';
import { TimeLimitError, withTimeLimit } from '../shared/time';
import { callInFrame, KEEP_NAMES } from './frames';
import { framesToVisit, type TabSessions } from './tab';

/** A timer or a refresh that is further off than this is not awaited. */
export const HORIZON_MS = 10_000;
const CHILD_FRAME_MS = 2_000;
/** Names the events by which our scripts query the timer watcher. It is random, so that a page cannot guess it. */
const CHANNEL = crypto.randomUUID();

export async function installWatcher(context: BrowserContext): Promise<void> {
  const call = `(${watchPendingWork.toString()})('${CHANNEL}', ${HORIZON_MS})`;
  await context.addInitScript(`{ ${KEEP_NAMES} ${call} }`);
}

/** The state of the page and its frames together. Rejects between two documents. */
export async function probePage(tab: TabSessions): Promise<Probe> {
  const args = [{ value: CHANNEL }, { value: HORIZON_MS }];
  const probeChildren = async () => {
    const children = (await framesToVisit(tab)).slice(1);
    return Promise.all(children.map((frame) => callInFrame(frame, probeFrame, args).catch(() => undefined)));
  };
  const [total, children] = await Promise.all([
    callInFrame(tab.mainFrame, probeFrame, args),
    // A frame that hangs must not hold up the page. The DOM step flags it.
    withTimeLimit(CHILD_FRAME_MS, probeChildren).catch((error: unknown) => {
      if (error instanceof TimeLimitError) return [];
      throw error;
    }),
  ]);
  for (const child of children) {
    if (!child) continue;
    total.content += `,${child.content}`;
    for (const key of ['awaited', 'reacting', 'notAwaited', 'drawing', 'elements'] as const) {
      total[key] += child[key];
    }
  }
  return total;
}
