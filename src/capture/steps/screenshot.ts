import { probePage } from '../browser/pending';
import { allFrames, type TabSessions } from '../browser/tab';
import { drawClip, savePicture } from '../pictures/draw';
import { stitchPage } from '../pictures/stitch';
import { planTiles, type Band, type Tile } from '../pictures/tiles';
import { showsPage, withMaxWait, type PageRun, type Step, type StepClock } from '../run/run';
import { Scroller } from '../run/scroller';
import { waitForQuiet } from '../run/wait-for-quiet';
import { pause } from '../shared/time';

const MAX_WIDTH = 4_000;
/** Smaller frames are tracking pixels. */
const MIN_FRAME_SIZE = 8;
const LAST_WAIT_MS = 5_000;
const FRAME_PAINT_MS = 300;

export const takeScreenshots: Step<PageRun> = {
  name: 'screenshot',
  title: { zh: '截图', en: 'Take screenshots' },
  stage: 'recording',
  endsBy: 0.85,
  when: showsPage,
  async perform(run, clock) {
    const page = new Scroller(run);
    await page.moveTo(0);
    // If the page has changed since it finished loading, more content may be on its way.
    const { content } = await probePage(run.tab);
    if (run.settled && content !== run.settled.content) {
      await waitForQuiet(run, withMaxWait(clock, LAST_WAIT_MS));
    }
    run.commitsWhenRecorded = run.log.commits;

    const { box: screen } = await page.view();
    const { cssContentSize } = await run.tab.session.send('Page.getLayoutMetrics');
    const width = Math.max(screen.width, Math.ceil(cssContentSize.width));
    const height = Math.max(screen.height, Math.ceil(cssContentSize.height));
    const shownWidth = Math.min(width, MAX_WIDTH);
    const shownHeight = Math.min(height, run.settings.limits.maxPixels);
    if (shownWidth < width || shownHeight < height) {
      run.warnings.add('pixelLimit', { width, height, shownWidth, shownHeight });
    }

    if (run.dropsContent) {
      run.log.addAction(
        'scrollToDraw',
        'The page drops or hides what is out of view, so it was drawn a screen at a time',
      );
      await stitchPage(run, { across: width > screen.width }, clock);
    } else {
      const size = { width: shownWidth, height: shownHeight, screenHeight: screen.height };
      await drawFromTop(run, page, size, clock);
    }
    return { width, height };
  },
};

/** The page stays at its top wherever it can, so that a fixed header appears once. */
async function drawFromTop(
  run: PageRun,
  page: Scroller,
  size: { width: number; height: number; screenHeight: number },
  { signal }: StepClock,
) {
  const { width, screenHeight } = size;
  const draw = async ({ top, height, inView }: Tile) => {
    if (inView) {
      run.log.addAction('scrollToDraw', `To draw a frame at ${top} px`);
      await page.moveTo(top - (screenHeight - height) / 2);
      await pause(FRAME_PAINT_MS, signal);
    }
    const png = await drawClip(run.tab, { x: 0, y: top, width, height });
    await savePicture(run, png, { top, width, height }, signal);
    if (inView) await page.moveTo(0);
  };
  for (const tile of planTiles(size.height, await framesBelow(run.tab, screenHeight))) await draw(tile);
}

/** Chromium leaves another site's frame blank while it is off screen. */
async function framesBelow(tab: TabSessions, fold: number): Promise<Band[]> {
  const bands: Band[] = [];
  for (const { id: frameId } of (await allFrames(tab, () => undefined)).slice(1)) {
    // Fails for a hidden frame, and for one inside another site's, which its parent's band covers.
    const box = await tab.session
      .send('DOM.getFrameOwner', { frameId })
      .then(({ backendNodeId }) => tab.session.send('DOM.getBoxModel', { backendNodeId }))
      .catch(() => undefined);
    if (!box || Math.min(box.model.width, box.model.height) < MIN_FRAME_SIZE) continue;
    const edges = box.model.border.filter((_, index) => index % 2 === 1);
    const band = { top: Math.max(fold, Math.min(...edges)), bottom: Math.max(...edges) };
    if (band.bottom > band.top) bands.push(band);
  }
  return bands;
}
