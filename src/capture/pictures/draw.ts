import type { TabSessions } from '../browser/tab';
import type { Picture } from '../run/request';
import type { PageRun } from '../run/run';
import { numbered } from '../shared/files';

/** Draws a part of the page, given in the page's own coordinates, with the page scrolled as it is. */
export async function drawClip(
  { session, scale: { pixelRatio, zoom } = { pixelRatio: 1, zoom: 1 } }: TabSessions,
  clip: { x: number; y: number; width: number; height: number },
): Promise<Buffer> {
  const { cssVisualViewport: screen } = await session.send('Page.getLayoutMetrics');
  const isOnScreen =
    clip.x >= Math.floor(screen.pageX) &&
    clip.y >= Math.floor(screen.pageY) &&
    clip.x + clip.width <= Math.ceil(screen.pageX + screen.clientWidth) &&
    clip.y + clip.height <= Math.ceil(screen.pageY + screen.clientHeight);
  const { data } = await session.send('Page.captureScreenshot', {
    // One pixel of the picture for each CSS pixel, whatever the screen and the zoom.
    clip: {
      ...{ x: clip.x * zoom, y: clip.y * zoom, width: clip.width * zoom, height: clip.height * zoom },
      scale: 1 / pixelRatio,
    },
    captureBeyondViewport: !isOnScreen,
    optimizeForSpeed: true,
  });
  return Buffer.from(data, 'base64');
}

export async function savePicture(
  run: PageRun,
  png: Buffer,
  place: Omit<Picture, 'file'>,
  signal: AbortSignal,
) {
  const name = numbered('screenshot', run.tiles.length, 'png');
  await run.workspace.save({ name, role: 'screenshot', mediaType: 'image/png' }, png, signal);
  run.tiles.push({ file: name, ...place });
}
