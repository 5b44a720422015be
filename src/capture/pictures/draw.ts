import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Tab } from '../browser/tab';
import type { Picture } from '../run/request';
import type { Run } from '../run/run';
import { numbered } from '../shared/workspace';

const THUMBNAIL_WIDTH = 480;

/** Draws a part of the page, given in the page's own coordinates, with the page scrolled as it is. */
export async function drawClip(
  { session }: Tab,
  clip: { x: number; y: number; width: number; height: number },
): Promise<Buffer> {
  const { cssVisualViewport: screen } = await session.send('Page.getLayoutMetrics');
  const isOnScreen =
    clip.x >= Math.floor(screen.pageX) &&
    clip.y >= Math.floor(screen.pageY) &&
    clip.x + clip.width <= Math.ceil(screen.pageX + screen.clientWidth) &&
    clip.y + clip.height <= Math.ceil(screen.pageY + screen.clientHeight);
  const { data } = await session.send('Page.captureScreenshot', {
    clip: { ...clip, scale: 1 },
    captureBeyondViewport: !isOnScreen,
    optimizeForSpeed: true,
  });
  return Buffer.from(data, 'base64');
}

export async function savePicture(run: Run, png: Buffer, place: Omit<Picture, 'file'>, signal: AbortSignal) {
  const name = numbered('screenshot', run.tiles.length, 'png');
  await run.workspace.save({ name, role: 'screenshot', mediaType: 'image/png' }, png, signal);
  run.tiles.push({ file: name, ...place });
}

/** The top of the first tile, in the proportions of the screen. */
export async function saveThumbnail(run: Run): Promise<void> {
  const [first] = run.tiles;
  if (!first) return;
  const { viewport } = run.tab.device;
  const height = Math.min(first.height, Math.round((first.width * viewport.height) / viewport.width));
  const path = run.workspace.pathOf('thumbnail.jpg');
  await sharp(await readFile(run.workspace.pathOf(first.file)))
    .extract({ left: 0, top: 0, width: first.width, height })
    .resize({ width: THUMBNAIL_WIDTH, withoutEnlargement: true })
    .jpeg({ quality: 75 })
    .toFile(path);
  run.thumbnail = path;
}

/** Joins strips of one width from top to bottom, pixel for pixel. */
export async function joinStrips(strips: Buffer[], width: number): Promise<Buffer> {
  const rows = Buffer.concat(
    await Promise.all(strips.map((png) => sharp(png).removeAlpha().raw().toBuffer())),
  );
  const raw = { width, height: rows.length / (3 * width), channels: 3 } as const;
  return sharp(rows, { raw, limitInputPixels: false }).png({ compressionLevel: 3 }).toBuffer();
}

/** Whether the page's tiles show nothing but a background. For most pages the thumbnail is enough to tell. */
export async function looksBlank({ thumbnail, tiles, workspace }: Run): Promise<boolean> {
  if (!thumbnail) return false;
  for (const path of [thumbnail, ...tiles.map(({ file }) => workspace.pathOf(file))]) {
    const pixels = await sharp(await readFile(path))
      .removeAlpha()
      .raw()
      .toBuffer();
    if (!pixels.subarray(3).equals(pixels.subarray(0, -3))) return false;
  }
  return true;
}
