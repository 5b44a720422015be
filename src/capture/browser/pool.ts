import type { Browser } from 'playwright-core';

/** One warm browser, started on first use and again after it has gone. */
export class BrowserPool {
  private current: Promise<Browser> | undefined;
  private closed = false;

  acquire(path: string): Promise<Browser> {
    if (this.closed) return Promise.reject(new Error('the capturer is closed'));
    if (this.current) return this.current;

    const starting = import('./launch').then(({ launchBrowser }) => launchBrowser(path));
    const forget = () => {
      if (this.current === starting) this.current = undefined;
    };
    starting.then((browser) => browser.on('disconnected', forget), forget);
    this.current = starting;
    return starting;
  }

  /** Drops a browser that no longer answers, so that the next capture gets a new one. */
  async discard(browser: Browser): Promise<void> {
    const current = this.current;
    const isCurrent = (await current?.catch(() => undefined)) === browser;
    if (isCurrent && this.current === current) this.current = undefined;
    browser.close().catch(() => undefined);
  }

  async close(): Promise<void> {
    this.closed = true;
    const browser = await this.current?.catch(() => undefined);
    await browser?.close();
  }
}
