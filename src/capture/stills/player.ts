// Opens a local video or sound in a browser that has no network.
import type { BrowserContext } from 'playwright-core';
import { fill, type Text } from '#rules/text';
import type { BrowserPool } from '../browser/pool';
import type { CaptureSettings } from '../shared/settings';
import { TimeLimitError, withTimeLimit } from '../shared/time';
import { CaptureFault, reasonOf } from '../shared/warnings';
import { drawAt, openChosenFile } from './in-page';

const CLOSE_MS = 10_000;

const PLAYER = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; media-src blob:">
<input type="file"><video muted preload="auto"></video>`;

const PROBLEMS = {
  undecodable: {
    zh: '无法解码这个音视频文件：它可能已损坏，或使用了服务器的浏览器不支持的编码（如 H.265、AMR）。',
    en: "The video or sound cannot be decoded. It is damaged, or the server's browser lacks its codec, such as H.265 or AMR.",
  },
  time: {
    zh: '未能在 {seconds} 秒的时限内读完音视频文件。',
    en: 'The video or sound could not be read within the limit of {seconds} {seconds, plural, one {second} other {seconds}}.',
  },
  stopped: { zh: '浏览器未能读取文件：{reason}', en: 'The browser failed to read the file: {reason}' },
} satisfies Record<string, Text>;

export const UNDECODABLE = { problem: PROBLEMS.undecodable };

async function openPlayer(context: BrowserContext, path: string) {
  const page = await context.newPage();
  await page.setContent(PLAYER);
  // The browser gets only the path, and reads the parts that it needs.
  await page.setInputFiles('input', path);
  const opened = await page.$eval('video', openChosenFile);
  const draw = (frame: Parameters<typeof drawAt>[1]) => page.$eval('video', drawAt, frame);
  return opened && { ...opened, draw };
}

export type Player = NonNullable<Awaited<ReturnType<typeof openPlayer>>>;

/** Rejects only on abort. Any other failure is a problem, in words for people. */
export async function withPlayer<Result>(
  { path, signal, limitSeconds }: { path: string; signal: AbortSignal; limitSeconds: number },
  { chromiumPath }: CaptureSettings,
  pool: BrowserPool,
  work: (player: Player) => Promise<Result>,
): Promise<Result | { problem: Text }> {
  try {
    signal.throwIfAborted();
    if (!chromiumPath) throw new CaptureFault('noBrowser');
    const lease = await pool.acquire(chromiumPath);
    // A context without a proxy of its own also has the browser's, which refuses everything.
    const opening = lease.browser.newContext({ offline: true });
    async function read() {
      const player = await openPlayer(await opening, path);
      return player ? work(player) : UNDECODABLE;
    }
    try {
      return await withTimeLimit(limitSeconds * 1000, read, signal);
    } finally {
      await withTimeLimit(CLOSE_MS, async () => (await opening).close()).then(
        () => lease.release('healthy'),
        () => lease.release('unhealthy'),
      );
    }
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof CaptureFault) return { problem: { zh: error.warning.zh, en: error.warning.en } };
    if (error instanceof TimeLimitError) return { problem: fill(PROBLEMS.time, { seconds: limitSeconds }) };
    return { problem: fill(PROBLEMS.stopped, { reason: reasonOf(error) }) };
  }
}
