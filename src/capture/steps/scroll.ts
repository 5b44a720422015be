import { callInFrame } from '../browser/frames';
import { VIEWPORT } from '../browser/tab';
import { findAbsentImages } from '../in-page/images';
import { countLostLandmarks, drawSkippedContent, scrollScreen } from '../in-page/scrolling';
import { showsPage, type Run, type Step, type StepClock } from '../run';
import { pause } from '../time';
import { waitForQuiet } from './wait-for-quiet';

/** Screens overlap, so that nothing passes without having been in view. */
const STRIDE = VIEWPORT.height - 100;
const MAX_WAIT_MS = 10_000;
const LAZY_IMAGE_MS = 800;
const CHECK_MS = 40;
/** One lost landmark may be a carousel or a ticker. */
const RECYCLING_FROM = 2;

/** Brings every part of the page into view, for content that loads only then. */
export const scroll: Step = {
  name: 'scroll',
  title: { zh: '滚动页面', en: 'Scroll the page' },
  stage: 'scrolling',
  until: 0.75,
  when: showsPage,
  async perform(run, clock) {
    const { mainFrame } = run.tab;
    const drawn = await callInFrame(mainFrame, drawSkippedContent);
    if (drawn > 0) run.log.act('drawOffscreenContent', `${drawn} element(s) with content-visibility: auto`);

    const { top, reachedEnd } = await scrollDown(run, clock);
    if (!reachedEnd) run.warnings.add('endlessScroll');
    if (top > 0) {
      await scrollTo(run, 0);
      run.log.act('scroll', `Down to ${Math.round(top)} px, one screen at a time, and back to the top`);
      if ((await callInFrame(mainFrame, countLostLandmarks)) >= RECYCLING_FROM) {
        run.warnings.add('recycledContent');
      }
    }
    return { scrolledTo: Math.round(top), reachedEnd };
  },
};

const scrollTo = ({ tab }: Run, top: number) => callInFrame(tab.mainFrame, scrollScreen, [{ value: top }]);

async function scrollDown(run: Run, { signal, deadline }: StepClock) {
  const givenUp = new Set<string>();
  let { top, height } = await scrollTo(run, 0);
  if (height <= VIEWPORT.height) return { top, reachedEnd: true };

  while (top < run.settings.limits.maxPixels && performance.now() < deadline) {
    signal.throwIfAborted();
    await waitForLazyImages(run, givenUp, signal);
    const before = top;
    ({ top, height } = await scrollTo(run, top + STRIDE));
    if (top > before) continue;

    // The end may bring more, as in a feed.
    const state = await waitForQuiet(run, {
      signal,
      deadline: Math.min(deadline, performance.now() + MAX_WAIT_MS),
    });
    if (state === 'loading') run.warnings.add('neverSettled');
    const after = await scrollTo(run, top);
    if (after.height <= height) return { top, reachedEnd: true };
  }
  return { top, reachedEnd: false };
}

/** Some loaders act only once scrolling has paused. Pausing costs time, so only a placeholder in view earns it. */
async function waitForLazyImages({ tab }: Run, givenUp: Set<string>, signal: AbortSignal) {
  const deadline = performance.now() + LAZY_IMAGE_MS;
  for (;;) {
    const waiting = await callInFrame(tab.mainFrame, findAbsentImages, [{ value: true }]);
    if (performance.now() > deadline) for (const url of waiting) givenUp.add(url);
    if (waiting.every((url) => givenUp.has(url))) return;
    await pause(CHECK_MS, signal);
  }
}
