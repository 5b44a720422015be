import { countOf } from '#rules/text';
import { callInFrame } from '../browser/frames';
import { framesToVisit } from '../browser/tab';
import { drawSkippedContent } from '../in-page/scrolling';
import { showsPage, withMaxWait, type PageRun, type Step, type StepClock } from '../run/run';
import { loadLazyPictures, Scroller } from '../run/scroller';
import { waitForQuiet, waitForReaction } from '../run/wait-for-quiet';

/** Screens overlap, so that nothing passes without having been wholly in view. */
const OVERLAP = 100;
const MAX_REACTION_MS = 5_000;
const MAX_WAIT_MS = 20_000;

/** Brings every part of the page into view, for content that loads only then. */
export const scrollPage: Step<PageRun> = {
  name: 'scroll',
  title: { zh: '滚动页面', en: 'Scroll the page' },
  stage: 'scrolling',
  endsBy: 0.7,
  when: showsPage,
  async perform(run, clock) {
    const page = new Scroller(run);
    const drawn = await callInFrame(page.frame, drawSkippedContent);
    if (drawn > 0)
      run.log.addAction('drawOffscreenContent', `${countOf(drawn, 'element')} with content-visibility: auto`);

    const { top, reachedEnd } = await scrollDown(run, page, clock);
    if (!reachedEnd) run.warnings.add('endlessScroll');
    if (top > 0) {
      run.log.addAction('scroll', `Down to ${top} px, one screen at a time, and back to the top`);
      await page.moveTo(0);
      await waitForReaction(run, withMaxWait(clock, MAX_REACTION_MS), true);
      run.dropsContent = (await page.takeRows()).length > 0;
    }

    const frames = await framesToVisit(run.tab);
    // A frame that cannot be read is flagged when its DOM is saved.
    const asked = frames.map((frame) => loadLazyPictures(run, frame, 'page').catch(() => false));
    if ((await Promise.all(asked)).includes(true)) await waitUntilLoaded(run, clock);
    return { scrolledTo: top, reachedEnd };
  },
};

async function waitUntilLoaded(run: PageRun, clock: StepClock) {
  if ((await waitForQuiet(run, withMaxWait(clock, MAX_WAIT_MS), clock.deadline)) === 'loading')
    run.warnings.add('neverSettled');
}

async function scrollDown(run: PageRun, page: Scroller, clock: StepClock) {
  let view = await page.moveTo(0);
  if (view.content.height <= view.box.height) return { top: 0, reachedEnd: true };

  while (view.top < run.settings.limits.maxPixels && performance.now() < clock.deadline) {
    const { top, box, content } = view;
    // The time that is left is shared among the screens that are left.
    const share =
      (clock.deadline - performance.now()) / (1 + (content.height - top) / (box.height - OVERLAP));
    await waitForReaction(
      run,
      withMaxWait({ ...clock, deadline: performance.now() + share }, MAX_REACTION_MS),
    );
    clock.signal.throwIfAborted();
    await page.noteRows();
    view = await page.moveTo(top + box.height - OVERLAP);
    if (view.top > top) continue;

    // The end may bring more, as in a feed.
    await waitUntilLoaded(run, clock);
    view = await page.view();
    if (view.content.height <= content.height) return { top, reachedEnd: true };
  }
  return { top: view.top, reachedEnd: false };
}
