import type { Recorder } from '../network/recorder';
import { withTimeLimit } from '../time';
import type { CaptureRequest } from '../types';
import { CaptureFault, reasonOf } from '../warnings';
import { deviceFor } from './device';
import { PageLog } from './page-log';
import { installWatcher } from './pending';
import type { BrowserPool, Lease } from './pool';
import { adoptTab, contextOptions, type Tab } from './tab';

const OPEN_MS = 30_000;
const CLOSE_MS = 10_000;

export interface Opening {
  chromiumPath: string;
  guardUrl: string;
  recorder: Recorder;
  device: CaptureRequest['device'];
  signIn: CaptureRequest['signIn'];
}

export interface OpenPage {
  tab: Tab;
  log: PageLog;
  close(): Promise<void>;
}

/** Opens a fresh context. The warm browser may have died or hung unnoticed, so a second one gets a try. */
export async function openPage(pool: BrowserPool, opening: Opening): Promise<OpenPage> {
  const path = opening.chromiumPath;
  for (let attempt = 1; ; attempt++) {
    let lease: Lease | undefined;
    try {
      const acquired = (lease = await pool.acquire(path));
      return await withTimeLimit(OPEN_MS, () => openIn(acquired, opening));
    } catch (error) {
      lease?.release('unsound');
      if (error instanceof CaptureFault) throw error;
      if (attempt === 2) throw new CaptureFault('browserStart', { path, reason: reasonOf(error) });
    }
  }
}

async function openIn(lease: Lease, opening: Opening): Promise<OpenPage> {
  const device = deviceFor(opening.device, lease.userAgent);
  const context = await lease.browser.newContext({
    ...contextOptions(opening.guardUrl, device),
    storageState: opening.signIn?.state,
  });
  await installWatcher(context);
  const tab = await adoptTab(await context.newPage(), opening.recorder, device);
  const log = new PageLog();
  log.act(
    'watchTimers',
    "The page's timer functions were wrapped, to learn when it had finished. None was sped up",
  );
  await log.watch(tab);
  const close = () =>
    withTimeLimit(CLOSE_MS, () => context.close()).then(
      () => lease.release('sound'),
      () => lease.release('unsound'),
    );
  return { tab, log, close };
}
