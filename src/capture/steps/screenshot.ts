import { writeFile } from 'node:fs/promises';
import { VIEWPORT } from '../browser/tab';
import { showsPage, type Run, type Step } from '../run';
import { numbered } from '../workspace';

/** Well below the 16,384 px at which Chromium's pictures start to repeat or go blank. */
const TILE_HEIGHT = 8_000;
const MAX_WIDTH = 4_000;
const THUMBNAIL_WIDTH = 480;

export const screenshot: Step = {
  name: 'screenshot',
  title: { zh: '截图', en: 'Take screenshots' },
  stage: 'recording',
  until: 0.9,
  when: showsPage,
  async perform(run, { signal }) {
    const { session } = run.tab;
    run.commitsWhenRecorded = run.log.commits;
    const { cssContentSize } = await session.send('Page.getLayoutMetrics');
    const width = Math.max(VIEWPORT.width, Math.ceil(cssContentSize.width));
    const height = Math.max(VIEWPORT.height, Math.ceil(cssContentSize.height));
    const shownWidth = Math.min(width, MAX_WIDTH);
    const shownHeight = Math.min(height, run.settings.limits.maxPixels);
    if (shownWidth < width || shownHeight < height) {
      run.warnings.add('pixelLimit', { width, height, shownWidth, shownHeight });
    }

    await saveThumbnail(run);
    // The page stays at its top while each tile is drawn, so a fixed header appears once.
    for (let top = 0; top < shownHeight; top += TILE_HEIGHT) {
      const size = { width: shownWidth, height: Math.min(TILE_HEIGHT, shownHeight - top) };
      const { data } = await session.send('Page.captureScreenshot', {
        clip: { x: 0, y: top, ...size, scale: 1 },
        captureBeyondViewport: width > VIEWPORT.width || height > VIEWPORT.height,
        optimizeForSpeed: true,
      });
      const name = numbered('screenshot', run.tiles.length, 'png');
      const file = { name, role: 'screenshot', mediaType: 'image/png' } as const;
      await run.workspace.save(file, Buffer.from(data, 'base64'), signal);
      run.tiles.push({ file: name, top, ...size });
    }
    return { width, height };
  },
};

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
