// Work on the pixels of screenshots.
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';

const THUMBNAIL_WIDTH = 480;

interface Size {
  width: number;
  height: number;
}

/** Writes the top of a screenshot, in the proportions of the screen, as a small JPEG. */
export async function writeThumbnail(screenshot: string, screen: Size, path: string): Promise<void> {
  const picture = sharp(await readFile(screenshot));
  const { width, height } = await picture.metadata();
  await picture
    .extract({
      left: 0,
      top: 0,
      width,
      height: Math.min(height, Math.round((width * screen.height) / screen.width)),
    })
    .resize({ width: THUMBNAIL_WIDTH, withoutEnlargement: true })
    .jpeg({ quality: 75 })
    .toFile(path);
}

export async function joinStrips(strips: Buffer[], width: number): Promise<Buffer> {
  const rows = Buffer.concat(
    await Promise.all(strips.map((png) => sharp(png).removeAlpha().raw().toBuffer())),
  );
  const raw = { width, height: rows.length / (3 * width), channels: 3 } as const;
  return sharp(rows, { raw, limitInputPixels: false }).png({ compressionLevel: 3 }).toBuffer();
}

/** Whether each picture is of one plain colour. It stops at the first that is not. */
export async function arePlain(paths: string[]): Promise<boolean> {
  for (const path of paths) {
    const pixels = await sharp(await readFile(path))
      .removeAlpha()
      .raw()
      .toBuffer();
    if (!pixels.subarray(3).equals(pixels.subarray(0, -3))) return false;
  }
  return true;
}
