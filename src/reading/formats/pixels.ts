// Decodes pictures, with another library for each format that sharp lacks.
import { createRequire } from 'node:module';
import type { Sharp } from 'sharp';
import { EFFORT } from '../limits';
import { PROBLEMS, Unreadable } from '../problems';
import type { Picture } from '../types';

export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

interface HeifImage {
  get_width(): number;
  get_height(): number;
  is_primary(): boolean;
  display(target: Pixels, done: (result: Pixels | null) => void): void;
  free(): void;
}

interface Libheif {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
}

/** A decoder keeps its last file until it is given the next, so there is only one. */
let heifDecoder: InstanceType<Libheif['HeifDecoder']> | undefined;

export function checkSize(width: number, height: number): void {
  if (Math.abs(width * height) > EFFORT.pixels) throw new Unreadable(PROBLEMS.pixels);
}

export async function fromPixels(
  { data, width, height }: Pixels,
  channels: 1 | 2 | 3 | 4 = 4,
): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  return sharp(data, { raw: { width, height, channels } });
}

export async function toWebp(image: Sharp): Promise<Picture> {
  const { data, info } = await image.webp({ quality: 82, effort: 2 }).toBuffer({ resolveWithObject: true });
  return { content: data, width: info.width, height: info.height };
}

/** The file's main picture, which the library turns upright. */
export async function decodeHeic(bytes: Buffer): Promise<Sharp> {
  heifDecoder ??= new (createRequire(import.meta.url)('libheif-js/wasm-bundle') as Libheif).HeifDecoder();
  const images = heifDecoder.decode(bytes);
  try {
    const image = images.find((one) => one.is_primary()) ?? images[0];
    if (!image) throw new Unreadable(PROBLEMS.damaged);
    const [width, height] = [image.get_width(), image.get_height()];
    checkSize(width, height);
    const target = { data: new Uint8ClampedArray(width * height * 4), width, height };
    const pixels = await new Promise<Pixels | null>((resolve) => image.display(target, resolve));
    if (!pixels) throw new Unreadable(PROBLEMS.damaged);
    return await fromPixels(pixels);
  } finally {
    for (const image of images) image.free();
  }
}

export async function decodeBmp(bytes: Buffer): Promise<Sharp> {
  // The decoder takes any size, and fills in a file that ends early.
  if (bytes.readUInt32LE(2) > bytes.length) throw new Unreadable(PROBLEMS.damaged);
  if (bytes.readUInt32LE(14) === 12) checkSize(bytes.readUInt16LE(18), bytes.readUInt16LE(20));
  else checkSize(bytes.readInt32LE(18), bytes.readInt32LE(22));
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const image = await loadImage(bytes);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return fromPixels(context.getImageData(0, 0, image.width, image.height));
}
