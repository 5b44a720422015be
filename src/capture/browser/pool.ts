import type { Launched } from './launch';

/** A browser's memory creeps up with every context that it has had. */
const CAPTURES_PER_BROWSER = 100;

export interface Lease extends Launched {
  /** A browser that did not answer takes no more captures. */
  release(state: 'sound' | 'unsound'): void;
}

interface Member {
  launched: Promise<Launched>;
  uses: number;
  leases: number;
}

/** One warm browser takes new captures. One that is worn or unsound closes when its last capture ends. */
export class BrowserPool {
  private current: Member | undefined;
  private readonly members = new Set<Member>();
  private closed = false;

  async acquire(path: string): Promise<Lease> {
    if (this.closed) throw new Error('the capturer is closed');
    const member = (this.current ??= this.start(path));
    member.leases++;
    if (++member.uses >= CAPTURES_PER_BROWSER) this.retire(member);
    const release: Lease['release'] = (state) => {
      if (state === 'unsound') this.retire(member);
      if (--member.leases === 0 && member !== this.current) void this.stop(member);
    };
    return { ...(await member.launched), release };
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.members].map((member) => this.stop(member)));
  }

  private start(path: string): Member {
    const launched = import('./launch').then(({ launchBrowser }) => launchBrowser(path));
    const member = { launched, uses: 0, leases: 0 };
    const forget = () => {
      this.retire(member);
      this.members.delete(member);
    };
    launched.then(({ browser }) => browser.on('disconnected', forget), forget);
    this.members.add(member);
    return member;
  }

  private retire(member: Member): void {
    if (this.current === member) this.current = undefined;
  }

  /** Playwright kills a browser that has not closed within half a minute. */
  private async stop({ launched }: Member): Promise<void> {
    await launched.then(({ browser }) => browser.close()).catch(() => undefined);
  }
}
