import type { Browser } from 'playwright-core';
import type { Recorder } from '../network/recorder';
import { withTimeLimit } from '../time';
import { CaptureFault, reasonOf } from '../warnings';
import { PageLog } from './page-log';
import type { BrowserPool } from './pool';
import { contextOptions, openTab, type Tab } from './tab';

const OPEN_MS = 60_000;
const CLOSE_MS = 10_000;

export interface OpenPage {
  tab: Tab;
  log: PageLog;
  close(): Promise<void>;
}

/** Opens a fresh context. The warm browser may have died unnoticed, so a second one gets a try. */
export async function openPage(pool: BrowserPool, path: string, guardUrl: string, recorder: Recorder) {
  for (let attempt = 1; ; attempt++) {
    let browser: Browser | undefined;
    try {
      const acquired = (browser = await pool.acquire(path));
      return await withTimeLimit(OPEN_MS, () => openIn(acquired, guardUrl, recorder));
    } catch (error) {
      if (error instanceof CaptureFault) throw error;
      if (browser) await pool.discard(browser);
      if (attempt === 2) throw new CaptureFault('browserStart', { path, reason: reasonOf(error) });
    }
  }
}

async function openIn(browser: Browser, guardUrl: string, recorder: Recorder): Promise<OpenPage> {
  const context = await browser.newContext(contextOptions(guardUrl));
  const tab = await openTab(context, recorder);
  const log = new PageLog();
  await log.watch(tab);
  // A browser that cannot close a context will fail to open the next, and is replaced then.
  const close = () => withTimeLimit(CLOSE_MS, () => context.close()).catch(() => undefined);
  return { tab, log, close };
}
