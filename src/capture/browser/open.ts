import type { BrowserContext } from 'playwright-core';
import { withTimeLimit } from '../shared/time';
import { CaptureFault, reasonOf } from '../shared/warnings';
import { deviceFor } from './device';
import { PageLog } from './page-log';
import { installWatcher } from './pending';
import type { BrowserPool, Lease } from './pool';
import { attachTab, contextOptions, type SessionListener, type Tab } from './tab';

const OPEN_MS = 30_000;
const CLOSE_MS = 10_000;

export type BrowserState = Awaited<ReturnType<BrowserContext['storageState']>>;

interface OpenOptions {
  chromiumPath: string;
  guardUrl: string;
  recorder: SessionListener;
  device: 'desktop' | 'phone' | undefined;
  /** The cookies and storage to start with. */
  storageState: BrowserState | undefined;
}

export interface OpenPage {
  tab: Tab;
  log: PageLog;
  close(): Promise<void>;
}

/** Opens a fresh context. The pooled browser may have died or hung unnoticed, so it tries once more with a new one. */
export async function openPage(pool: BrowserPool, options: OpenOptions): Promise<OpenPage> {
  const path = options.chromiumPath;
  for (let attempt = 1; ; attempt++) {
    let lease: Lease | undefined;
    try {
      const acquired = (lease = await pool.acquire(path));
      return await withTimeLimit(OPEN_MS, () => openIn(acquired, options));
    } catch (error) {
      lease?.release('unhealthy');
      if (error instanceof CaptureFault) throw error;
      if (attempt === 2) throw new CaptureFault('browserStart', { path, reason: reasonOf(error) });
    }
  }
}

async function openIn(lease: Lease, options: OpenOptions): Promise<OpenPage> {
  const device = deviceFor(options.device, lease.userAgent);
  const context = await lease.browser.newContext({
    ...contextOptions(options.guardUrl, device),
    storageState: options.storageState,
  });
  await installWatcher(context);
  const tab = await attachTab(await context.newPage(), options.recorder, device);
  const log = new PageLog();
  log.addAction(
    'watchTimers',
    "The page's timer functions were wrapped, to learn when it had finished. None was sped up",
  );
  await log.watch(tab);
  const close = () =>
    withTimeLimit(CLOSE_MS, () => context.close()).then(
      () => lease.release('healthy'),
      () => lease.release('unhealthy'),
    );
  return { tab, log, close };
}
