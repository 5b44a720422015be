import { setTimeout as sleep } from 'node:timers/promises';
import { untilAborted, type SignIn, type RemoteBrowser } from '#capture';
import type { Text } from '#rules/text';
import type { JobRun } from '../../jobs/registry';
import { runNextInSession, type BorrowedSession, type CaptureServices } from '../captures';

const POLL_MS = 500;

/** Captures the rows that borrow a remote browser's sign-in, one at a time. */
export class BatchRun implements BorrowedSession {
  /** Why it waits for a person. */
  pause: Text | undefined;
  /** Set once the first row starts. Unless it is paused, the browser then stays open without its user. */
  isWorking = false;
  private answer: ((again: boolean) => void) | undefined;

  constructor(private readonly remote: RemoteBrowser) {}

  /** Resolves once the rows are done, or the signal aborts. Until the user asks for them, there are none. */
  async run(services: CaptureServices, id: string, run: JobRun): Promise<void> {
    while (!run.signal.aborted) {
      if (await runNextInSession(services, id, this, run)) continue;
      if (this.isWorking) return;
      await sleep(POLL_MS);
    }
  }

  getSignIn(): Promise<SignIn> {
    if (!this.isWorking) this.remote.log('lend');
    this.isWorking = true;
    return this.remote.getSignIn();
  }

  async askForHelp(url: string, why: Text, signal: AbortSignal): Promise<boolean> {
    this.remote.show(url);
    this.pause = why;
    try {
      return await untilAborted(new Promise<boolean>((resolve) => (this.answer = resolve)), signal);
    } finally {
      this.pause = this.answer = undefined;
    }
  }

  resume(again: boolean): void {
    this.answer?.(again);
  }
}
