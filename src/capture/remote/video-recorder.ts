import type { Browser, JSHandle } from 'playwright-core';
import type { Device } from '../browser/device';
import type { Session } from '../browser/sessions';
import { CaptureFault } from '../shared/warnings';
import { createFrameEncoder, type FrameEncoder, type FrameContent } from './in-page';
import type { Packet } from './journal';

const FRAME_MS = 100;
/** The clock ticks on a page that stands still. */
const IDLE_FRAME_MS = 1000;
const KEY_FRAME_MS = 5000;
/** Three lines of caption. */
const CAPTION_HEIGHT = 62;
const ENCODER_URL = 'http://localhost/';

/** Captions and encodes the screen's frames with WebCodecs, in a page of its own, so that no ffmpeg is needed. */
export class VideoRecorder {
  private pointer: FrameContent['pointer'];
  private picture: string | undefined;
  private hasChanged = true;
  private lastAt = -Infinity;
  private lastKeyAt = -Infinity;

  private constructor(
    private readonly encoder: JSHandle<FrameEncoder>,
    private readonly session: Session,
  ) {}

  static async open(browser: Browser, viewport: Device['viewport']): Promise<VideoRecorder> {
    const page = await browser.newPage();
    // WebCodecs needs a secure origin. The request is answered here, and goes nowhere.
    await page.route(ENCODER_URL, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.addInitScript('globalThis.__name = (f) => f;');
    await page.goto(ENCODER_URL);
    const encoder = await page.evaluateHandle(createFrameEncoder, {
      ...viewport,
      captionHeight: CAPTION_HEIGHT,
    });
    if (await encoder.evaluate((made) => !made)) throw new CaptureFault('noEncoder');
    return new VideoRecorder(encoder as JSHandle<FrameEncoder>, await page.context().newCDPSession(page));
  }

  show(picture: string): void {
    this.picture = picture;
    this.hasChanged = true;
  }

  /** Call when the address changes, so that the old page never shows under the new address. */
  blank(): void {
    this.show('');
  }

  point(pointer: FrameContent['pointer']): void {
    this.pointer = pointer;
    this.hasChanged = true;
  }

  /** Encodes a frame if one is due. */
  async advance(milliseconds: number, lines: string[], isLast = false): Promise<Packet[]> {
    if (!isLast && milliseconds - this.lastAt < (this.hasChanged ? FRAME_MS : IDLE_FRAME_MS)) return [];
    const content = { picture: this.picture, pointer: this.pointer, lines };
    const isKey = milliseconds - this.lastKeyAt >= KEY_FRAME_MS;
    this.picture = undefined;
    this.hasChanged = false;
    this.lastAt = milliseconds;
    const frames = await this.encoder.evaluate((encoder, values) => encoder.encodeFrame(...values), [
      content,
      milliseconds,
      isKey,
    ] as Parameters<FrameEncoder['encodeFrame']>);
    if (frames.some((frame) => frame.isKey)) this.lastKeyAt = milliseconds;
    // Without this, the page does not free old frames until the machine runs out of memory.
    if (isKey) await this.session.send('HeapProfiler.collectGarbage');
    return frames.map(({ timestamp, isKey, data, config }) => ({
      milliseconds: timestamp / 1000,
      isKey,
      data: Buffer.from(data, 'base64'),
      config: config && {
        ...config,
        description: config.description ? Buffer.from(config.description, 'base64') : undefined,
      },
    }));
  }

  async addCaption(picture: string, lines: string[]): Promise<Buffer> {
    return Buffer.from(
      await this.encoder.evaluate((encoder, content) => encoder.drawScreenshot(content), { picture, lines }),
      'base64',
    );
  }
}
