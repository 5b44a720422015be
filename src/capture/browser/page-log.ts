import type { Download } from 'playwright-core';
import type { CaptureAction } from '#rules/capture-actions';
import { oneLine } from '../shared/warnings';
import type { Tab, TabSessions } from './tab';
import { downloadViewerFiles, watchCertificates, type SeenCertificate } from './tab-events';

const MAX_ENTRIES = 200;
const MAX_ACTIONS = 1_000;
const MAX_DOWNLOADS = 5;
const MAX_DIALOG_LENGTH = 10_000;

const isAppLink = (url: string) =>
  !/^(https?|about|blob|data|javascript|file|ftp|mailto|tel|sms|chrome[\w-]*):/i.test(url);

/** What the page did by itself, and what we did to it. */
export class PageLog {
  readonly actions: { at: string; action: string; detail: string }[] = [];
  readonly dialogs: { at: string; type: string; message: string }[] = [];
  readonly popups: string[] = [];
  readonly downloads: Download[] = [];
  /** Why the page asked for a URL: a meta refresh, a script, a form. */
  readonly navigationReasons = new Map<string, string>();
  /** By origin, as the browser saw them on the connection that brought the page. */
  readonly certificates = new Map<string, SeenCertificate>();
  /** How many documents the main frame has shown. */
  commits = 0;
  shown: { url: string; loaderId: string; isErrorPage: boolean } | undefined;
  loaded = false;
  scheduledRefresh: { url: string; seconds: number } | undefined;
  readonly downloadedBytes = new Map<string, number>();
  /** A link for an app, such as `weixin://…`, that the page tried to open. */
  appLink: string | undefined;
  crashed = false;
  overflowed = false;

  addAction(action: CaptureAction, detail: string): void {
    const entry = { at: new Date().toISOString(), action, detail: oneLine(detail, 500) };
    this.addBounded(this.actions, entry, MAX_ACTIONS);
  }

  async watch(tab: Tab): Promise<void> {
    this.watchInterruptions(tab);
    this.watchNavigation(tab);
    await Promise.all([
      watchCertificates(
        tab.session,
        () => this.shown?.url,
        (origin, seen) => this.certificates.set(origin, seen),
      ),
      downloadViewerFiles(tab, (url) => this.addAction('saveAsFile', url)),
    ]);
  }

  private watchInterruptions({ page, session }: Tab) {
    page.on('crash', () => (this.crashed = true));
    page.on('dialog', (dialog) => {
      const type = dialog.type();
      const message = dialog.message().slice(0, MAX_DIALOG_LENGTH);
      this.addBounded(this.dialogs, { at: new Date().toISOString(), type, message });
      // We agree to nothing on the user's behalf, except leaving a page that redirects.
      const leaving = type === 'beforeunload';
      this.addAction(leaving ? 'acceptDialog' : 'dismissDialog', type);
      (leaving ? dialog.accept() : dialog.dismiss()).catch(() => undefined);
    });
    session.on('Page.windowOpen', ({ url }) => this.addBounded(this.popups, url));
    page.context().on('page', (popup) => {
      this.addAction('closePopup', popup.url());
      popup.close().catch(() => undefined);
    });
    page.on('download', (download) => {
      if (!this.addBounded(this.downloads, download, MAX_DOWNLOADS)) download.cancel().catch(() => undefined);
    });
    session.on('Page.downloadProgress', (event) => this.downloadedBytes.set(event.guid, event.receivedBytes));
  }

  watchNavigation({ session, mainFrame }: TabSessions) {
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== mainFrame.id) return;
      const url = frame.unreachableUrl ?? frame.url + (frame.urlFragment ?? '');
      this.shown = { url, loaderId: frame.loaderId, isErrorPage: frame.unreachableUrl !== undefined };
      this.commits++;
      this.loaded = false;
      this.scheduledRefresh = undefined;
    });
    session.on('Page.navigatedWithinDocument', ({ frameId, url }) => {
      if (frameId === mainFrame.id && this.shown) this.shown.url = url;
    });
    session.on('Network.requestWillBeSent', ({ type, request }) => {
      if (type === 'Document' && isAppLink(request.url)) this.appLink = request.url;
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => {
      if (frameId === mainFrame.id) this.loaded = true;
    });
    session.on('Page.frameScheduledNavigation', ({ frameId, reason, url, delay }) => {
      // A page that only reloads itself leads nowhere new.
      if (frameId !== mainFrame.id || !reason.endsWith('Refresh') || url === this.shown?.url) return;
      this.scheduledRefresh = { url, seconds: delay };
    });
    session.on('Page.frameRequestedNavigation', ({ frameId, reason, url }) => {
      if (isAppLink(url)) this.appLink = url;
      if (frameId !== mainFrame.id) return;
      this.navigationReasons.set(url.replace(/#.*/, ''), reason);
      this.scheduledRefresh = undefined;
    });
  }

  private addBounded<T>(list: T[], entry: T, limit = MAX_ENTRIES): boolean {
    if (list.length >= limit) this.overflowed = true;
    else list.push(entry);
    return list.at(-1) === entry;
  }
}
