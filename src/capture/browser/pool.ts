import type { Launched } from './launch';

/** A browser's memory creeps up with every context that it has had. */
const CAPTURES_PER_BROWSER = 100;

export interface Lease extends Omit<Launched, 'close'> {
  /** A browser that did not answer takes no more captures. */
  release(state: 'healthy' | 'unhealthy'): void;
}

interface PooledBrowser {
  launched: Promise<Launched>;
  uses: number;
  leases: number;
}

/** New captures share one running browser. One that is used up or unhealthy closes when its last capture ends. */
export class BrowserPool {
  private current: PooledBrowser | undefined;
  private readonly browsers = new Set<PooledBrowser>();
  private closed = false;

  constructor(private readonly scratchDir: string) {}

  async acquire(path: string): Promise<Lease> {
    if (this.closed) throw new Error('the capturer is closed');
    const pooled = (this.current ??= this.start(path));
    pooled.leases++;
    if (++pooled.uses >= CAPTURES_PER_BROWSER) this.retire(pooled);
    const release: Lease['release'] = (state) => {
      if (state === 'unhealthy') this.retire(pooled);
      if (--pooled.leases === 0 && pooled !== this.current) void this.stop(pooled);
    };
    return { ...(await pooled.launched), release };
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.browsers].map((pooled) => this.stop(pooled)));
  }

  private start(path: string): PooledBrowser {
    const launched = import('./launch').then(({ launchBrowser }) => launchBrowser(path, this.scratchDir));
    const pooled = { launched, uses: 0, leases: 0 };
    const forget = () => {
      this.retire(pooled);
      this.browsers.delete(pooled);
    };
    launched.then(({ browser }) => browser.on('disconnected', forget), forget);
    this.browsers.add(pooled);
    return pooled;
  }

  private retire(pooled: PooledBrowser): void {
    if (this.current === pooled) this.current = undefined;
  }

  private async stop({ launched }: PooledBrowser): Promise<void> {
    await launched.then(({ close }) => close()).catch(() => undefined);
  }
}
