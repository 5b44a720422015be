import type { BrowserContextOptions, Page } from 'playwright-core';
import type { Device } from './device';
import { framesOf, type Frame } from './frames';
import { followChildren, type Session } from './sessions';

export const MAX_FRAMES = 100;
export const LANGUAGE = 'zh-CN';
/** Without this rule Chromium goes to loopback addresses directly, past any proxy. */
export const PROXY_LOOPBACK_TOO = '<-loopback>';

/** What reading a page needs, in the platform's browser or in the holder's. */
export interface TabSessions {
  page: Pick<Page, 'isClosed'>;
  /** Device pixels to a CSS pixel, and the share of that which is the page's zoom. Both are 1 on the server. */
  scale?: { pixelRatio: number; zoom: number };
  session: Session;
  mainFrame: Omit<Frame, 'url'>;
  /** Sessions of the frames that run in other processes. */
  frameSessions: Set<Session>;
}

export interface Tab extends TabSessions {
  page: Page;
  device: Device;
}

/** Listens to the DevTools session of a page, a frame or a worker. */
export interface SessionListener {
  attach(session: Session): Promise<unknown>;
}

export function contextOptions(guardUrl: string, device: Device): BrowserContextOptions {
  return {
    proxy: { server: guardUrl, bypass: PROXY_LOOPBACK_TOO },
    // A site with a bad certificate is still evidence. The fault is read from each response and flagged.
    ignoreHTTPSErrors: true,
    serviceWorkers: 'block',
    acceptDownloads: true,
    locale: LANGUAGE,
    userAgent: device.userAgent,
    hasTouch: device.isPhone,
    // Set below instead: a screenshot resets any size that another session chose.
    viewport: null,
  };
}

/** From now on, every request of the page and its frames goes to the recorder. */
export async function attachTab(page: Page, recorder: SessionListener, device: Device): Promise<Tab> {
  const session = await page.context().newCDPSession(page);
  const frameSessions = new Set<Session>();
  const prepareChild = (child: Session, type: string) => {
    if (type !== 'iframe') return recorder.attach(child);
    frameSessions.add(child);
    return Promise.all([recorder.attach(child), child.send('Page.enable')]);
  };
  const [{ frameTree }] = await Promise.all([
    session.send('Page.getFrameTree'),
    session.send('Page.enable'),
    session.send('Emulation.setDeviceMetricsOverride', {
      ...device.viewport,
      screenWidth: device.viewport.width,
      screenHeight: device.viewport.height,
      deviceScaleFactor: 1,
      mobile: device.isPhone,
    }),
    recorder.attach(session),
    detachPlaywrightFromWorkers(page),
    followChildren(session, prepareChild, (child) => frameSessions.delete(child)),
  ]);
  return { page, device, session, mainFrame: { id: frameTree.frame.id, session }, frameSessions };
}

/** Every frame, the main one first. */
export async function allFrames(tab: TabSessions, onLost: (error: unknown) => void): Promise<Frame[]> {
  const frames = await framesOf(tab.session);
  for (const session of tab.frameSessions) {
    try {
      frames.push(...(await framesOf(session)));
    } catch (error) {
      onLost(error);
    }
  }
  // A frame within the browser's own PDF viewer has no parent here.
  return frames.filter(({ parentId }) => !parentId || frames.some(({ id }) => id === parentId));
}

/** The frames that a step works in. The DOM step flags those that are lost or past the limit. */
export const framesToVisit = async (tab: TabSessions) =>
  (await allFrames(tab, () => undefined)).slice(0, MAX_FRAMES);

/** The only use of Playwright's internals. */
interface Internals {
  _connection: { toImpl(page: Page): { delegate: { _mainFrameSession: { _client: Session } } } };
}

/**
 * A worker runs as soon as any one debugger lets it. Playwright would do so before our own session
 * listens, and on a busy machine the worker's first requests would go unrecorded.
 */
function detachPlaywrightFromWorkers(page: Page): Promise<unknown> {
  const { _client: own } = (page as unknown as Internals)._connection.toImpl(page).delegate._mainFrameSession;
  const options = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };
  return own.send('Target.setAutoAttach', { ...options, filter: [{ type: 'iframe' }] });
}
