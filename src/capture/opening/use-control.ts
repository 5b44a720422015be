import { callInFrame, framePosition, revealFrame, type Frame } from '../browser/frames';
import { probePage } from '../browser/pending';
import { nextFrame } from '../in-page/probe';
import { withMaxWait, type Run, type StepClock } from '../run/run';
import { pause } from '../shared/time';
import { approach, isStillAnnounced, press, scrollTrack, type Control } from './in-page/controls';
import { callWithTools } from './page-calls';

const MAX_REACTION_MS = 10_000;
const MAX_ANNOUNCED_MS = 30_000;
const CHECK_MS = 40;

export interface PlacedControl extends Control {
  frame: Frame;
  frames: Frame[];
}

/** Does with a control what a reader does, and waits for what that sets off. False if the control is gone. */
export async function useControl(run: Run, control: PlacedControl, clock: StepClock): Promise<boolean> {
  const { frame, frames, kind } = control;
  const { session, device } = run.tab;
  // The pointer leaves whatever it rested on.
  await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 0, y: 0 });
  if (!(await revealFrame(frame, frames))) return false;
  const middle = await callWithTools(frame, approach, control.index);
  if (!middle) return false;
  await callInFrame(frame, nextFrame);
  const origin = await framePosition(frame, frames);
  const [x, y] = [origin.x + middle.x, origin.y + middle.y];
  run.recorder.activity.scrolledAt = performance.now();

  if (kind === 'hover') await session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y });
  else if (kind === 'wheel' && device.isPhone) await swipeUp(run, x, y);
  else if (kind === 'wheel')
    await session.send('Input.dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX: 0, deltaY: 120 });
  else if (kind === 'wait') await waitOut(frame, withMaxWait(clock, MAX_ANNOUNCED_MS));
  else await callInFrame(frame, kind === 'track' ? scrollTrack : press);
  await waitForAnswer(run, clock);
  return true;
}

async function swipeUp({ tab: { session } }: Run, x: number, y: number) {
  const points = [200, 100, -50, -200].map((offset) => [{ x, y: y + offset }]);
  for (const [index, touchPoints] of points.entries())
    await session.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function waitOut(frame: Frame, { deadline, signal }: StepClock) {
  while (performance.now() < deadline && (await callWithTools(frame, isStillAnnounced)))
    await pause(500, signal);
}

/** Until the page has been idle, and the same, over one drawn frame. */
export async function waitForAnswer(run: Run, clock: StepClock) {
  const { deadline, signal } = withMaxWait(clock, MAX_REACTION_MS);
  for (let idleAs: string | undefined; performance.now() < deadline;) {
    await callInFrame(run.tab.mainFrame, nextFrame);
    const { reacting, drawing, content, notAwaited } = await probePage(run.tab);
    const isIdle = reacting + drawing === 0 && !run.recorder.activity.isLoading;
    if (isIdle && idleAs !== undefined && (idleAs === content || notAwaited > 0)) return;
    idleAs = isIdle ? content : undefined;
    if (!isIdle) await pause(CHECK_MS, signal);
  }
}
