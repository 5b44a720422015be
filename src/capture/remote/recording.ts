import { setTimeout as sleep } from 'node:timers/promises';
import { formatInstant } from '#rules/format';
import type { RemoteAction } from '#rules/remote-browser';
import type { Passwords } from '../passwords/passwords';
import { withTimeLimit } from '../shared/time';
import { CaptureFault, oneLine, warning } from '../shared/warnings';
import type { Journal } from './journal';
import type { RemoteTab } from './tabs';
import type { Traffic } from './traffic';
import type { LogAction, RemoteRequest } from './types';
import type { VideoRecorder } from './video-recorder';

const TICK_MS = 25;
const STORE_MS = 2000;
const ENCODING_MS = 30_000;
const MAX_ACTIONS = 50_000;
const MAX_SCREENSHOTS = 200;
/** A run of these is one entry of the log. */
const REPEATING = ['scroll', 'type'];

/** Writes a remote browser's video, action log and screenshots to the journal. */
export class Recording {
  readonly startedAt = new Date();
  screenshots = 0;
  private readonly began = performance.now();
  private last: Pick<RemoteAction, 'action' | 'detail'> | undefined;
  private actions = 0;

  constructor(
    private readonly request: RemoteRequest,
    private readonly journal: Journal,
    private readonly video: VideoRecorder,
    private readonly passwords: Passwords,
    /** The address of what is on the screen. */
    private readonly shownUrl: () => string,
  ) {}

  log: LogAction = (action, given) => {
    const detail = given && oneLine(this.passwords.hideIn(given), 8192);
    const isRepeat =
      action === this.last?.action &&
      (REPEATING.includes(action) || (action === 'page' && detail === this.last.detail));
    if (isRepeat) return;
    this.last = { action, detail };
    if (++this.actions === MAX_ACTIONS) this.journal.add({ kind: 'warning', warning: warning('countLimit') });
    if (this.actions >= MAX_ACTIONS) return;
    this.journal.add({
      kind: 'action',
      action: { at: new Date().toISOString(), seconds: this.elapsedMs / 1000, action, detail },
    });
  };

  /** Until the signal aborts, and one frame more. */
  async recordVideo(signal: AbortSignal): Promise<void> {
    for (let isLast = false; !isLast;) {
      await sleep(TICK_MS);
      isLast = signal.aborted;
      const packets = await withTimeLimit(ENCODING_MS, () =>
        this.video.advance(this.elapsedMs, this.caption(), isLast),
      );
      for (const packet of packets) this.journal.add({ kind: 'packet', ...packet });
    }
  }

  async storePeriodically(traffic: Traffic, signal: AbortSignal): Promise<void> {
    while (await sleep(STORE_MS, true, { signal }).catch(() => false)) {
      // In parallel, so that the video is stored while a large response is being read.
      await Promise.all([this.journal.flush(), traffic.drain()]);
      if (traffic.isOverLimit) throw new CaptureFault('byteLimit', { bytes: traffic.maxBytes });
    }
  }

  async takeScreenshot(tab: RemoteTab, note: string): Promise<void> {
    if (this.screenshots >= MAX_SCREENSHOTS) throw new CaptureFault('countLimit');
    const { url, hasPainted } = tab;
    const { data } = await tab.session.send('Page.captureScreenshot');
    if (!hasPainted || url !== this.shownUrl()) throw new Error('The picture may be of another page');
    const described = {
      at: new Date().toISOString(),
      url: this.passwords.hideIn(url),
      note: oneLine(this.passwords.hideIn(note), 200),
    };
    const blob = await this.journal.addBlob([await this.video.addCaption(data, this.caption())]);
    this.journal.add({ kind: 'screenshot', blob, ...described });
    this.screenshots++;
    this.log('screenshot', note || undefined);
  }

  private get elapsedMs(): number {
    return Math.round(performance.now() - this.began);
  }

  private caption(): string[] {
    const { no, timeZone, requestedBy } = this.request;
    const url = oneLine(this.passwords.hideIn(this.shownUrl()), 300);
    return [no, `${formatInstant(new Date(), timeZone)}   ${oneLine(requestedBy.name, 40)}`, url];
  }
}
