// While controls are pressed, the page may fetch content, but may not leave, send a form or act on the site.
import type { Frame as PageFrame } from 'playwright-core';
import { callInFrame, KEEP_NAMES, type Frame } from '../browser/frames';
import type { Session } from '../browser/sessions';
import { framesToVisit } from '../browser/tab';
import type { Run } from '../run/run';
import { closeOtherWaysOut, stayOnPage } from './in-page/controls';
import { mayAct, type OutgoingRequest } from './words';

/** Styles, fonts and files are never held back: their paths often have words such as `cart` and `like`. */
const FILTERED = ['Document', 'XHR', 'Fetch', 'Script', 'Ping', 'EventSource', 'Image', 'Other'] as const;
const STATIC_FILE = /\.(m?js|png|jpe?g|gif|webp|avif|svg|ico)\b/i;
const ONLY_A_VERSION = /^(\?((v|ver|version|t|_)=)?[\w.-]*)?$/;

const closeWaysOut = (frames: PageFrame[], closesSockets: boolean) =>
  Promise.all(
    frames.map((each) =>
      each.evaluate(`{ ${KEEP_NAMES} (${closeOtherWaysOut.toString()})(${closesSockets}) }`),
    ),
  );

/** It stays on until the page closes, because a control may send its request late. */
export class RequestFilter {
  /** How many requests for data it has held back. */
  heldBack = 0;
  private isCutOff = false;
  private readonly frameIds = new Set<string>();
  private readonly sessions = new Set<Session>();

  constructor(private readonly run: Run) {}

  async cover(frame: Frame): Promise<void> {
    if (this.frameIds.has(frame.id)) return;
    const { page, session: main } = this.run.tab;
    if (!this.sessions.has(frame.session)) {
      // The page's first session filters for downloads, and a session has one filter.
      await this.filter(frame.session === main ? await page.context().newCDPSession(page) : frame.session);
      this.sessions.add(frame.session);
    }
    await callInFrame(frame, stayOnPage);
    const frames = page
      .frames()
      .filter((each) => (!frame.parentId ? !each.parentFrame() : each.url().startsWith(frame.url)));
    await closeWaysOut(frames, this.isSignedIn || this.isCutOff);
    this.frameIds.add(frame.id);
  }

  /** From now on the page can fetch its pictures and other files, and send nothing else. */
  async cutOff(): Promise<void> {
    if (this.isCutOff) return;
    this.isCutOff = true;
    const { tab } = this.run;
    for (const frame of await framesToVisit(tab)) await this.cover(frame);
    await closeWaysOut(tab.page.frames(), true);
  }

  private get isSignedIn() {
    return this.run.request.signIn !== undefined;
  }

  private lets(request: OutgoingRequest, type: string): boolean {
    const { pathname, search } = new URL(request.url);
    const isFile = (type === 'Image' || type === 'Script') && STATIC_FILE.test(pathname);
    if (isFile && ONLY_A_VERSION.test(search)) return true;
    // A picture's query often gives its size, but a GIF's is a beacon's.
    const isPicture = type === 'Image' && (search === '' || (isFile && !/\.gif/i.test(pathname)));
    return (isPicture || !this.isCutOff) && !mayAct(request, this.isSignedIn);
  }

  private filter(session: Session) {
    const { log, tab } = this.run;
    session.on('Fetch.requestPaused', ({ requestId, request, resourceType, frameId }) => {
      const leaves =
        resourceType === 'Document' && (frameId === tab.mainFrame.id || request.method !== 'GET');
      const isHeld = leaves || !this.lets(request, resourceType);
      if (isHeld) log.addAction('holdBack', `${request.method} ${request.url}`);
      if (isHeld && resourceType !== 'Ping') this.heldBack++;
      const answer = isHeld
        ? session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
        : session.send('Fetch.continueRequest', { requestId });
      // It fails only when the request is already gone.
      answer.catch(() => undefined);
    });
    return session.send('Fetch.enable', { patterns: FILTERED.map((resourceType) => ({ resourceType })) });
  }
}
