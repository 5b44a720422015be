import { writeFile } from 'node:fs/promises';
import { callInFrame } from '../browser/frames';
import { allFrames, VIEWPORT, type Tab } from '../browser/tab';
import { scrollScreen } from '../in-page/scrolling';
import { showsPage, type Run, type Step } from '../run';
import { planTiles, type Band, type Tile } from '../tiles';
import { pause } from '../time';
import { numbered } from '../workspace';

const MAX_WIDTH = 4_000;
const THUMBNAIL_WIDTH = 480;
/** Smaller frames are tracking pixels. */
const MIN_FRAME_SIZE = 8;
const FRAME_PAINT_MS = 300;

export const screenshot: Step = {
  name: 'screenshot',
  title: { zh: '截图', en: 'Take screenshots' },
  stage: 'recording',
  until: 0.9,
  when: showsPage,
  async perform(run, { signal }) {
    const { tab } = run;
    run.commitsWhenRecorded = run.log.commits;
    await scrollTo(tab, 0);
    const { cssContentSize } = await tab.session.send('Page.getLayoutMetrics');
    const width = Math.max(VIEWPORT.width, Math.ceil(cssContentSize.width));
    const height = Math.max(VIEWPORT.height, Math.ceil(cssContentSize.height));
    const shownWidth = Math.min(width, MAX_WIDTH);
    const shownHeight = Math.min(height, run.settings.limits.maxPixels);
    if (shownWidth < width || shownHeight < height) {
      run.warnings.add('pixelLimit', { width, height, shownWidth, shownHeight });
    }

    await saveThumbnail(run);
    for (const tile of planTiles(shownHeight, await framesBelowTheFold(tab))) {
      const name = numbered('screenshot', run.tiles.length, 'png');
      const picture = await draw(run, tile, shownWidth, signal);
      await run.workspace.save({ name, role: 'screenshot', mediaType: 'image/png' }, picture, signal);
      run.tiles.push({ file: name, top: tile.top, width: shownWidth, height: tile.height });
    }
    return { width, height };
  },
};

const scrollTo = (tab: Tab, top: number) => callInFrame(tab.mainFrame, scrollScreen, [{ value: top }]);

/** The page stays at its top wherever it can, so that a fixed header appears once. */
async function draw({ tab, log }: Run, { top, height, inView }: Tile, width: number, signal: AbortSignal) {
  if (inView) {
    log.act('scrollToFrame', `To draw the frame at ${top} px`);
    await scrollTo(tab, top - (VIEWPORT.height - height) / 2);
    await pause(FRAME_PAINT_MS, signal);
  }
  const { data } = await tab.session.send('Page.captureScreenshot', {
    clip: { x: 0, y: top, width, height, scale: 1 },
    captureBeyondViewport: width > VIEWPORT.width || (!inView && top + height > VIEWPORT.height),
    optimizeForSpeed: true,
  });
  if (inView) await scrollTo(tab, 0);
  return Buffer.from(data, 'base64');
}

/** Chromium leaves another site's frame blank while it is off screen. */
async function framesBelowTheFold(tab: Tab): Promise<Band[]> {
  const bands: Band[] = [];
  for (const { id: frameId } of (await allFrames(tab, () => undefined)).slice(1)) {
    // Fails for a hidden frame, and for one inside another site's, which its parent's band covers.
    const box = await tab.session
      .send('DOM.getFrameOwner', { frameId })
      .then(({ backendNodeId }) => tab.session.send('DOM.getBoxModel', { backendNodeId }))
      .catch(() => undefined);
    if (!box || Math.min(box.model.width, box.model.height) < MIN_FRAME_SIZE) continue;
    const edges = box.model.border.filter((_, index) => index % 2 === 1);
    const band = { top: Math.max(VIEWPORT.height, Math.min(...edges)), bottom: Math.max(...edges) };
    if (band.bottom > band.top) bands.push(band);
  }
  return bands;
}

async function saveThumbnail(run: Run) {
  const clip = { x: 0, y: 0, ...VIEWPORT, scale: THUMBNAIL_WIDTH / VIEWPORT.width };
  const { data } = await run.tab.session.send('Page.captureScreenshot', {
    format: 'jpeg',
    quality: 75,
    clip,
  });
  const path = run.workspace.pathOf('thumbnail.jpg');
  await writeFile(path, data, 'base64');
  run.thumbnail = path;
}
