import { createRequire } from 'node:module';
import type { PDFPageProxy } from 'pdfjs-dist';
import type { Sharp } from 'sharp';
import type { Draft } from '../draft';
import { PICTURE } from '../limits';
import { NOTES } from '../notes';
import type { Picture } from '../types';
import { fromPixels, toWebp } from './pixels';

const FONT_FILE = '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf';
/** pdf.js asks for one of these in place of a font that the file does not include. */
const FALLBACKS = ['serif', 'sans-serif', 'monospace'];
/** WebP's own limit. A web page that is saved as one long page comes near it. */
const MAX_HEIGHT = 16_383;

async function loadCanvas() {
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas');
  // The fonts belong to the process, and outlast this thread.
  for (const family of FALLBACKS.filter((one) => !GlobalFonts.has(one)))
    GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT_FILE), family);
  return createCanvas;
}

let loaded: ReturnType<typeof loadCanvas> | undefined;

/** The page as a viewer shows it: turned as the file says, with its stamps and filled fields. */
export async function drawPage(page: PDFPageProxy, shortSide = PICTURE.pageWidth): Promise<Sharp> {
  const createCanvas = await (loaded ??= loadCanvas());
  const size = page.getViewport({ scale: 1 });
  // A page on its side gets the same detail as an upright one.
  const wanted = shortSide / Math.min(size.width, size.height);
  const viewport = page.getViewport({
    scale: Math.min(wanted, PICTURE.width / size.width, MAX_HEIGHT / size.height),
  });
  const [width, height] = [Math.max(1, Math.round(viewport.width)), Math.max(1, Math.round(viewport.height))];
  const canvas = createCanvas(width, height);
  await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport }).promise;
  return (await fromPixels(canvas.getContext('2d').getImageData(0, 0, width, height))).removeAlpha();
}

export async function pagePicture(page: PDFPageProxy, draft: Draft): Promise<Picture> {
  const drawn = await drawPage(page);
  const shared = [...page.commonObjs] as [string, { missingFile?: boolean } | null][];
  if (shared.some(([, font]) => font?.missingFile)) draft.note(NOTES.fonts);
  return toWebp(drawn);
}
