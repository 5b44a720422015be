import type { Browser, BrowserContext, Dialog, Page } from 'playwright-core';
import type { Device } from '../browser/device';
import { attachTab, type Tab } from '../browser/tab';
import { downloadViewerFiles } from '../browser/tab-events';
import { withoutFragment } from '../network/exchange';
import type { Recorder } from '../network/recorder';
import { waitFor } from '../shared/time';
import type { FileChooser } from './file-chooser';

const MAX_TABS = 8;
const ATTACH_MS = 15_000;

export interface RemoteTab extends Tab {
  id: number;
  url: string;
  title: string;
  isLoading: boolean;
  /** The browser's own error page stands in for `url`. */
  hasFailed: boolean;
  /** Until it has, the browser still shows the previous page. */
  hasPainted: boolean;
  dialog?: Dialog;
  chooser?: FileChooser;
}

export interface TabEvents {
  onOpen: (tab: RemoteTab) => void;
  onClose: (tab: RemoteTab) => void;
  /** `isNewPage` is false when a script has only changed the address. */
  onNavigate: (tab: RemoteTab, isNewPage: boolean) => void;
  onShow: (tab: RemoteTab) => void;
  onPaint: (tab: RemoteTab) => void;
}

/** The tabs and pop-ups of one context. The newest comes to the front. */
export class Tabs {
  readonly all: RemoteTab[] = [];
  current: RemoteTab | undefined;
  private lastId = 0;
  private readonly attached = new WeakMap<Page, Promise<RemoteTab | undefined>>();

  constructor(
    private readonly context: BrowserContext,
    private readonly recorder: Recorder,
    private readonly device: Device,
    private readonly events: TabEvents,
  ) {
    context.on('page', (page) => void this.attach(page));
  }

  open = async () => this.attach(await this.context.newPage());

  show(tab: RemoteTab | undefined): void {
    if (!tab || tab === this.current) return;
    this.current = tab;
    this.events.onShow(tab);
  }

  /**
   * A pop-up asks for its page before anyone can listen. So that request is answered with an empty page,
   * and made again, with its method and body, once the recorder is attached.
   */
  async interceptNewPages(browser: Browser, signal: AbortSignal): Promise<void> {
    const session = await browser.newBrowserCDPSession();
    const tabOf = (frameId: string) => this.all.find(({ mainFrame }) => mainFrame.id === frameId);
    const isNewPage = async (targetId: string) =>
      !tabOf(targetId) &&
      session.send('Target.getTargetInfo', { targetId }).then(
        ({ targetInfo }) => targetInfo.type === 'page',
        () => false,
      );

    async function resume(requestId: string, frameId: string, url: string) {
      if (!(await isNewPage(frameId))) return session.send('Fetch.continueRequest', { requestId });
      const responseHeaders = [
        { name: 'Content-Type', value: 'text/html' },
        { name: 'Cache-Control', value: 'no-store' },
      ];
      await session.send('Fetch.fulfillRequest', {
        requestId,
        responseCode: 200,
        responseHeaders,
        body: btoa(' '),
      });
      const isReady = () => withoutFragment(tabOf(frameId)?.page.url() ?? '') === url;
      await waitFor(isReady, performance.now() + ATTACH_MS, signal);
      return tabOf(frameId)?.session.send('Page.reload');
    }

    session.on(
      'Fetch.requestPaused',
      ({ requestId, frameId, request }) =>
        void resume(requestId, frameId, request.url).catch(() => undefined),
    );
    await session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] });
  }

  /** Undefined for a page that closed meanwhile, or is one too many. */
  private attach(page: Page): Promise<RemoteTab | undefined> {
    const attaching =
      this.attached.get(page) ??
      this.follow(page).catch(() =>
        page.close().then(
          () => undefined,
          () => undefined,
        ),
      );
    this.attached.set(page, attaching);
    return attaching;
  }

  private async follow(page: Page): Promise<RemoteTab> {
    if (this.context.pages().indexOf(page) >= MAX_TABS) throw new Error('Too many tabs');
    const base = await attachTab(page, this.recorder, this.device);
    const tab: RemoteTab = {
      ...base,
      id: ++this.lastId,
      url: page.url(),
      title: '',
      isLoading: false,
      hasFailed: false,
      hasPainted: true,
    };
    await downloadViewerFiles(tab, () => undefined);
    await tab.session.send('Page.setLifecycleEventsEnabled', { enabled: true });
    if (page.isClosed()) throw new Error('The tab has closed');
    this.followNavigation(tab);
    page.on('crash', () => void page.close().catch(() => undefined));
    page.on('close', () => {
      this.all.splice(this.all.indexOf(tab), 1);
      this.events.onClose(tab);
      if (this.all.length === 0) this.open().catch(() => undefined);
      else if (this.current === tab) this.show(this.all.at(-1));
    });
    this.all.push(tab);
    this.events.onOpen(tab);
    this.show(tab);
    return tab;
  }

  private followNavigation(tab: RemoteTab) {
    const { session, mainFrame } = tab;
    let document = '';
    const onNavigated = (frameId: string, changes: Partial<RemoteTab>) => {
      if (frameId === mainFrame.id)
        this.events.onNavigate(Object.assign(tab, changes), changes.hasPainted === false);
    };
    session.on(
      'Page.frameNavigated',
      ({ frame: { id, url, urlFragment = '', unreachableUrl, loaderId } }) => {
        if (id === mainFrame.id) document = loaderId;
        onNavigated(id, {
          url: unreachableUrl ?? url + urlFragment,
          hasFailed: unreachableUrl !== undefined,
          hasPainted: false,
        });
      },
    );
    session.on('Page.lifecycleEvent', ({ frameId, loaderId, name }) => {
      if (
        frameId !== mainFrame.id ||
        loaderId !== document ||
        tab.hasPainted ||
        (name !== 'firstPaint' && name !== 'load')
      )
        return;
      tab.hasPainted = true;
      this.events.onPaint(tab);
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => onNavigated(frameId, { url }));
    session.on(
      'Page.frameStartedLoading',
      ({ frameId }) => void (tab.isLoading ||= frameId === mainFrame.id),
    );
    session.on(
      'Page.frameStoppedLoading',
      ({ frameId }) => void (tab.isLoading &&= frameId !== mainFrame.id),
    );
  }
}
