import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext } from 'playwright-core';
import { MAX_TEXT_LENGTH, type RemoteCommand } from '#rules/remote-browser';
import { deviceFor, type Device } from '../browser/device';
import { observeEnvironment } from '../browser/environment';
import { callInFrame } from '../browser/frames';
import { launchBrowser } from '../browser/launch';
import type { BrowserState } from '../browser/open';
import { contextOptions } from '../browser/tab';
import { watchCertificates } from '../browser/tab-events';
import { Passwords } from '../passwords/passwords';
import type { SignIn } from '../run/request';
import type { CaptureSettings } from '../shared/settings';
import { withTimeLimit } from '../shared/time';
import { CaptureFault, oneLine } from '../shared/warnings';
import { Workspace } from '../shared/workspace';
import { cleanlinessPage } from './cleanliness-page';
import { Controls } from './controls';
import { Journal } from './journal';
import { Recording } from './recording';
import { watchScreen } from './screen';
import { Tabs, type RemoteTab } from './tabs';
import { Traffic } from './traffic';
import type { LogAction, RemoteRequest } from './types';
import { VideoRecorder } from './video-recorder';

/** Its height and the caption's add up to an even number, as the encoders need. */
const DESKTOP = { width: 1280, height: 720 };
const CLEANLINESS_MS = 2500;
const STATE_MS = 100;
const CLOSE_MS = 30_000;

interface Parts {
  browser: Browser;
  context: BrowserContext;
  device: Device;
  video: VideoRecorder;
  journal: Journal;
  passwords: Passwords;
  traffic: Traffic;
}

/** A browser of its own, so that a crash or a sign-in touches nothing else. */
export class RemoteBrowser {
  /** Set once it cannot go on. The journal then says why, unless it could not be written. */
  hasFailed = false;
  private readonly closing = new AbortController();
  private readonly tabs: Tabs;
  private readonly recording: Recording;
  private readonly controls: Controls;
  private readonly loops: Promise<void>[] = [];
  private stopWatching: (() => void) | undefined;
  private lastPicture: Buffer | undefined;

  static async open(request: RemoteRequest, settings: CaptureSettings): Promise<RemoteBrowser> {
    if (!settings.chromiumPath) throw new CaptureFault('noBrowser');
    const workspace = new Workspace(request.workDir);
    await workspace.open();
    const [journal, passwords] = [new Journal(request.store), new Passwords()];
    const traffic = new Traffic(settings, workspace, journal, passwords);
    const { browser, userAgent } = await launchBrowser(settings.chromiumPath, settings.scratchDir);
    let remote: RemoteBrowser | undefined;
    try {
      const device = {
        ...deviceFor(request.device, userAgent),
        ...(request.device === 'desktop' && { viewport: DESKTOP }),
      };
      const video = await VideoRecorder.open(browser, device.viewport);
      const context = await browser.newContext(contextOptions(await traffic.guard.listen(), device));
      traffic.readCookies = () => context.cookies();
      remote = new RemoteBrowser(request, { browser, context, device, video, journal, passwords, traffic });
      await remote.begin(settings);
      return remote;
    } catch (error) {
      await (remote ?? browser).close();
      traffic.guard.close();
      throw error;
    }
  }

  private constructor(
    private readonly request: RemoteRequest,
    private readonly parts: Parts,
  ) {
    const { context, device, video, journal, passwords, traffic } = parts;
    this.recording = new Recording(request, journal, video, passwords, () => this.tabs.current?.url ?? '');
    this.tabs = new Tabs(context, traffic.recorder, device, {
      onOpen: (tab) => this.follow(tab),
      onClose: ({ url }) => this.log('closeTab', url),
      onNavigate: (tab, isNewPage) => this.onNavigated(tab, isNewPage),
      onShow: (tab) => this.bringForward(tab),
      onPaint: (tab) => tab === this.tabs.current && this.watch(tab),
    });
    this.controls = new Controls(this.tabs, this.recording, video, passwords);
  }

  handle(command: RemoteCommand): void {
    if (!this.closing.signal.aborted) this.controls.handle(command);
  }

  log: LogAction = (action, detail) => this.recording.log(action, detail);

  /** Opens a page that needs a person. */
  show(url: string): void {
    this.log('showRow', url);
    if (this.tabs.current) this.controls.navigate(this.tabs.current, url);
  }

  /** Lets a capture use this browser's cookies and local storage. */
  async getSignIn(): Promise<SignIn> {
    const { context } = this.parts;
    const state = { cookies: await context.cookies(), origins: await storageOfTabs(this.tabs.all) };
    return {
      recording: this.request.no,
      state,
      passwords: this.parts.passwords,
      onUsed: (cookies) => context.addCookies(cookies).catch(() => undefined),
    };
  }

  /** Stores the rest of the journal, and closes the browser with its cookies. False if something was not stored. */
  async close(): Promise<boolean> {
    const { browser, journal, traffic } = this.parts;
    await this.controls.idle();
    this.closing.abort();
    this.stopWatching?.();
    await Promise.all(this.loops);
    await withTimeLimit(CLOSE_MS, () => traffic.finish()).catch((error: unknown) =>
      this.recordFailure(error),
    );
    if (this.lastPicture) journal.add({ kind: 'thumbnail', data: this.lastPicture });
    const isWhole = await journal.flush().then(
      () => true,
      () => false,
    );
    traffic.guard.close();
    await browser.close().catch(() => undefined);
    return isWhole;
  }

  private async begin(settings: CaptureSettings) {
    const { browser, journal, traffic } = this.parts;
    const { request, recording } = this;
    const { signal } = this.closing;
    const tab = await this.tabs.open();
    if (!tab) throw new CaptureFault('browserCrashed');
    await this.tabs.interceptNewPages(browser, signal);
    const environment = await observeEnvironment(tab, settings);
    journal.add({
      kind: 'opening',
      startedAt: recording.startedAt,
      environment,
      requestedBy: request.requestedBy,
    });
    await tab.page.setContent(cleanlinessPage(environment, request));
    this.log('cleanliness');
    // The first frame is what a player shows before it plays.
    this.parts.video.show((await tab.session.send('Page.captureScreenshot', { format: 'jpeg' })).data);
    for (const loop of [
      recording.recordVideo(signal),
      recording.storePeriodically(traffic, signal),
      this.sendState(signal),
    ]) {
      this.loops.push(loop.catch((error: unknown) => this.recordFailure(error)));
    }
    await sleep(CLEANLINESS_MS);
    if (request.url) this.handle({ type: 'navigate', url: request.url });
  }

  private recordFailure(error: unknown) {
    const { warning } =
      error instanceof CaptureFault
        ? error
        : new CaptureFault(this.parts.browser.isConnected() ? 'recordingInterrupted' : 'browserCrashed');
    this.parts.journal.add({ kind: 'warning', warning });
    this.hasFailed = true;
  }

  private follow(tab: RemoteTab) {
    const { journal, passwords, traffic } = this.parts;
    this.log('openTab', passwords.hideInNew(tab.url));
    watchCertificates(
      tab.session,
      () => tab.url,
      (origin, seen) => journal.add({ kind: 'certificate', origin, seen }),
    ).catch(() => undefined);
    tab.page.on('download', (download) => traffic.follow(download, (name) => this.log('download', name)));
    tab.page.on('dialog', (dialog) => {
      tab.dialog = dialog;
      this.log('dialog', passwords.hideInNew(dialog.message()));
      this.tabs.show(tab);
    });
    tab.page.on('filechooser', (chooser) => this.controls.askForFiles(tab, chooser));
    tab.session.on('Page.javascriptDialogClosed', () => (tab.dialog = undefined));
    tab.page.on('domcontentloaded', () => {
      tab.page.title().then(
        (title) => {
          tab.title = oneLine(title, 200);
          journal.add({
            kind: 'title',
            url: passwords.hideIn(tab.url),
            title: oneLine(passwords.hideInNew(title), 200),
          });
        },
        () => undefined,
      );
    });
  }

  private onNavigated(tab: RemoteTab, isNewPage: boolean) {
    const { video, passwords, traffic } = this.parts;
    this.log('page', passwords.hideInNew(tab.url));
    if (isNewPage) {
      passwords.noteNavigation(tab.id, tab.url);
      tab.chooser = undefined;
    }
    if (tab !== this.tabs.current || tab.hasPainted) return;
    video.blank();
    this.controls.onNavigated(tab.hasFailed ? traffic.guard.recordFor(tab.url)?.fault : undefined);
  }

  private bringForward(tab: RemoteTab) {
    if (this.stopWatching) this.log('showTab', tab.url);
    this.parts.video.blank();
    this.watch(tab);
  }

  /** Restarting the screencast gives a frame at once. */
  private watch(tab: RemoteTab) {
    if (this.closing.signal.aborted) return;
    this.stopWatching?.();
    this.stopWatching = watchScreen(tab, (picture) => {
      if (tab.hasPainted) this.parts.video.show(picture);
      this.request.onPicture((this.lastPicture = Buffer.from(picture, 'base64')));
    });
  }

  private async sendState(signal: AbortSignal) {
    const { tabs, controls, recording, parts } = this;
    for (; !signal.aborted; await sleep(STATE_MS)) {
      const { id = 0, isLoading = false, dialog, chooser } = tabs.current ?? {};
      this.request.onState({
        ...parts.device.viewport,
        tabs: tabs.all.map(({ id, title, url }) => ({ id, title, url: oneLine(url, 8192) })),
        ...{ current: id, isLoading, screenshots: recording.screenshots, downloads: parts.traffic.downloads },
        dialog: dialog && {
          type: dialog.type(),
          message: oneLine(dialog.message(), 2000),
          defaultValue: dialog.defaultValue().slice(0, MAX_TEXT_LENGTH),
        },
        chooser: chooser?.state,
        choices: controls.list?.choices,
        notice: controls.notice,
      });
    }
  }
}

/** Playwright's own way opens a hidden tab for each origin, which would count as the user's. */
async function storageOfTabs(tabs: RemoteTab[]): Promise<BrowserState['origins']> {
  const read = () => ({
    origin: location.origin,
    localStorage: Object.keys(localStorage).map((name) => ({
      name,
      value: localStorage.getItem(name) ?? '',
    })),
  });
  const found = await Promise.all(
    tabs.map(({ mainFrame }) => withTimeLimit(2000, () => callInFrame(mainFrame, read)).catch(() => [])),
  );
  return [...new Map(found.flat().map((one) => [one.origin, one])).values()];
}
