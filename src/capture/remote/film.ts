import type { Browser, JSHandle } from 'playwright-core';
import type { Device } from '../browser/device';
import type { Session } from '../browser/sessions';
import { CaptureFault } from '../warnings';
import { createStudio, type Scene, type Studio } from './in-page';
import type { Packet } from './journal';

const FRAME_MS = 100;
/** The clock ticks on a page that stands still. */
const IDLE_FRAME_MS = 1000;
const KEY_FRAME_MS = 5000;
/** Three lines of caption. */
const BAND = 62;
const STUDIO_URL = 'http://localhost/';

/** Captions and encodes the pictures, in a page that no site shares, so that the product needs no ffmpeg. */
export class Film {
  private pointer: Scene['pointer'];
  private picture: string | undefined;
  private hasChanged = true;
  private lastAt = -Infinity;
  private lastKeyAt = -Infinity;

  private constructor(
    private readonly studio: JSHandle<Studio>,
    private readonly session: Session,
  ) {}

  static async open(browser: Browser, viewport: Device['viewport']): Promise<Film> {
    const page = await browser.newPage();
    // WebCodecs needs a secure origin. The request is answered here, and goes nowhere.
    await page.route(STUDIO_URL, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.addInitScript('globalThis.__name = (f) => f;');
    await page.goto(STUDIO_URL);
    const studio = await page.evaluateHandle(createStudio, { ...viewport, band: BAND });
    if (await studio.evaluate((made) => !made)) throw new CaptureFault('noEncoder');
    return new Film(studio as JSHandle<Studio>, await page.context().newCDPSession(page));
  }

  show(picture: string): void {
    this.picture = picture;
    this.hasChanged = true;
  }

  /** When the address changes, so that no page is ever filmed under another's. */
  blank(): void {
    this.show('');
  }

  point(pointer: Scene['pointer']): void {
    this.pointer = pointer;
    this.hasChanged = true;
  }

  /** Encodes a frame if one is due. */
  async advance(milliseconds: number, lines: string[], isLast = false): Promise<Packet[]> {
    if (!isLast && milliseconds - this.lastAt < (this.hasChanged ? FRAME_MS : IDLE_FRAME_MS)) return [];
    const scene = { picture: this.picture, pointer: this.pointer, lines };
    const isKey = milliseconds - this.lastKeyAt >= KEY_FRAME_MS;
    this.picture = undefined;
    this.hasChanged = false;
    this.lastAt = milliseconds;
    const frames = await this.studio.evaluate((studio, values) => studio.film(...values), [
      scene,
      milliseconds,
      isKey,
    ] as Parameters<Studio['film']>);
    if (frames.some((frame) => frame.isKey)) this.lastKeyAt = milliseconds;
    // Left to itself, the page lets old pictures pile up for as long as the machine has memory.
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

  async mark(picture: string, lines: string[]): Promise<Buffer> {
    return Buffer.from(
      await this.studio.evaluate((studio, scene) => studio.still(scene), { picture, lines }),
      'base64',
    );
  }
}
