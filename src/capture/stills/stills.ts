import type { BrowserContext } from 'playwright-core';
import { fill, type Text } from '#rules/text';
import type { BrowserPool } from '../browser/pool';
import type { CaptureSettings } from '../shared/settings';
import { TimeLimitError, withTimeLimit } from '../shared/time';
import { CaptureFault, reasonOf } from '../shared/warnings';
import { drawAt, openChosenFile } from './in-page';
import type { Still, Stills, StillsRequest } from './types';

const LIMITS = { seconds: 90, stills: 8, edge: 1280 };
const CLOSE_MS = 10_000;

const PLAYER = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; media-src blob:">
<input type="file"><video muted preload="auto"></video>`;

const PROBLEMS = {
  undecodable: {
    zh: '无法解码这个音视频文件：它可能已损坏，或使用了服务器的浏览器不支持的编码（如 H.265、AMR）。',
    en: "The video or sound cannot be decoded. It is damaged, or the server's browser lacks its codec, such as H.265 or AMR.",
  },
  time: {
    zh: `未能在 ${LIMITS.seconds} 秒的时限内读完音视频文件。`,
    en: `The video or sound could not be read within the limit of ${LIMITS.seconds} seconds.`,
  },
  stopped: { zh: '浏览器未能读取文件：{reason}', en: 'The browser failed to read the file: {reason}' },
} satisfies Record<string, Text>;

/** The browser plays only the sound of a video whose codec it lacks, and does not say so. */
async function hasVideoTrack(path: string): Promise<boolean> {
  const { ALL_FORMATS, FilePathSource, Input } = await import('mediabunny');
  const input = new Input({ source: new FilePathSource(path), formats: ALL_FORMATS });
  const tracks = await input.getVideoTracks().catch(() => []);
  input.dispose();
  return tracks.length > 0;
}

/** The middles of equal parts, since the first and last frames are often black. */
function timesIn(seconds = 0): number[] {
  const count = Math.min(LIMITS.stills, Math.max(1, Math.round(seconds)));
  return Array.from({ length: count }, (_, at) => Number((((at + 0.5) * seconds) / count).toFixed(3)));
}

async function readIn(context: BrowserContext, path: string, at?: number[]): Promise<Stills> {
  const page = await context.newPage();
  await page.setContent(PLAYER);
  // The browser gets only the path, and reads the parts that it needs.
  await page.setInputFiles('input', path);
  const opened = await page.$eval('video', openChosenFile);
  if (!opened) return { problem: PROBLEMS.undecodable };
  const stills: Still[] = [];
  for (const seconds of opened.hasPicture ? (at ?? timesIn(opened.seconds)) : []) {
    const drawn = await page.$eval('video', drawAt, { seconds, edge: LIMITS.edge });
    if (!drawn) break;
    const { base64, width, height } = drawn;
    stills.push({ seconds, content: Buffer.from(base64, 'base64'), width, height });
  }
  if (stills.length === 0 && (opened.hasPicture || (await hasVideoTrack(path))))
    return { problem: PROBLEMS.undecodable };
  return { seconds: opened.seconds, stills };
}

export async function takeStills(
  { path, at, signal }: StillsRequest,
  { chromiumPath }: CaptureSettings,
  pool: BrowserPool,
): Promise<Stills> {
  try {
    signal.throwIfAborted();
    if (!chromiumPath) throw new CaptureFault('noBrowser');
    const lease = await pool.acquire(chromiumPath);
    // A context without a proxy of its own also has the browser's, which refuses everything.
    const opening = lease.browser.newContext({ offline: true });
    try {
      return await withTimeLimit(LIMITS.seconds * 1000, async () => readIn(await opening, path, at), signal);
    } finally {
      await withTimeLimit(CLOSE_MS, async () => (await opening).close()).then(
        () => lease.release('healthy'),
        () => lease.release('unhealthy'),
      );
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof CaptureFault) return { problem: { zh: error.warning.zh, en: error.warning.en } };
    if (error instanceof TimeLimitError) return { problem: PROBLEMS.time };
    return { problem: fill(PROBLEMS.stopped, { reason: reasonOf(error) }) };
  }
}
