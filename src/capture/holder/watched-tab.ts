import { callInFrame, KEEP_NAMES } from '../browser/frames';
import { PageLog } from '../browser/page-log';
import type { Session } from '../browser/sessions';
import type { TabSessions } from '../browser/tab';
import { BodyStore } from '../network/bodies';
import { Recorder } from '../network/recorder';
import type { Passwords } from '../passwords/passwords';
import { readBoxes, type FrameBoxes } from '../remote/password-boxes';
import { readWindow, watchUser, type UserAction } from './in-page';
import { MemoryStore } from './memory-store';

/** The holder's computer holds all of it in memory. */
export const LIMITS = { timeoutMs: 180_000, maxBytes: 200 * 2 ** 20, maxPixels: 30_000 };
const MAX_BODY_BYTES = 16 * 2 ** 20;
const WORLD = 'yinzheng-session';
const BINDING = 'yinzhengUserActed';

/** A DevTools connection to one of the holder's tabs, which the extension makes. */
export interface Connection {
  id: number;
  session: Session;
  /** Whether developer tools, or another debugger, had the tab open already. */
  wasInspected: boolean;
  isClosed: () => boolean;
  /** Calls `prepare` on each frame and worker that runs in another process. */
  followChildren: (
    prepare: (child: Session, type: string) => Promise<unknown>,
    onGone: (child: Session) => void,
  ) => Promise<unknown>;
}

/** One of the holder's tabs, whose navigation and requests are followed from now on. */
export class WatchedTab {
  readonly log = new PageLog();
  readonly bodies = new MemoryStore();
  readonly recorder: Recorder;
  private followUserIn?: (session: Session) => Promise<unknown>;

  private constructor(
    readonly connection: Connection,
    readonly tab: TabSessions,
    readonly passwords: Passwords,
  ) {
    this.recorder = new Recorder(
      new BodyStore(this.bodies, LIMITS.maxBytes),
      (_url, exchange) => exchange && passwords.noteRequest(exchange),
      MAX_BODY_BYTES,
    );
  }

  /** `willLoad`: a page is going to be loaded, and all of it must then come from the network. */
  static async watch(connection: Connection, passwords: Passwords, willLoad: boolean): Promise<WatchedTab> {
    const { session, isClosed } = connection;
    const { frame } = (await session.send('Page.getFrameTree')).frameTree;
    const frameSessions = new Set<Session>();
    const tab = { page: { isClosed }, session, mainFrame: { id: frame.id, session }, frameSessions };
    const watched = new WatchedTab(connection, tab, passwords);
    const { log, recorder } = watched;
    const url = frame.unreachableUrl ?? frame.url + (frame.urlFragment ?? '');
    log.shown = { url, loaderId: frame.loaderId, isErrorPage: frame.unreachableUrl !== undefined };
    log.loaded = true;
    log.watchNavigation(tab);
    session.on('Page.frameNavigated', ({ frame: next }) => !next.parentId && watched.onPage(next));
    const prepare = (child: Session, type: string) => {
      if (type === 'iframe') frameSessions.add(child);
      return Promise.all([
        recorder.attach(child, !willLoad),
        ...(type === 'iframe' ? [child.send('Page.enable'), watched.followUserIn?.(child)] : []),
      ]);
    };
    await Promise.all([
      session.send('Page.enable'),
      recorder.attach(session, !willLoad),
      connection.followChildren(prepare, (child) => frameSessions.delete(child)),
    ]);
    return watched;
  }

  /** For a session, in which the holder may type a password into a page that is recorded later. */
  async followUser(onClick: (words: string) => void): Promise<void> {
    const source = `{ ${KEEP_NAMES} (${watchUser.toString()})('${BINDING}', ${readBoxes.toString()}) }`;
    const follow = (session: Session) => {
      session.on('Runtime.bindingCalled', ({ name, payload }) => {
        if (name !== BINDING) return;
        const { clicked, boxes: seen } = JSON.parse(payload) as UserAction & { boxes: FrameBoxes };
        this.passwords.noteLinks(seen.links);
        this.passwords.beforeAction(this.place, seen.boxes);
        if (clicked) onClick(clicked);
      });
      return Promise.all([
        session.send('Runtime.enable'),
        session.send('Runtime.addBinding', { name: BINDING, executionContextName: WORLD }),
        session.send('Page.addScriptToEvaluateOnNewDocument', {
          source,
          worldName: WORLD,
          runImmediately: true,
        }),
      ]);
    };
    // A sign-in box is often another site's frame.
    this.followUserIn = follow;
    await Promise.all([
      follow(this.tab.session),
      Promise.allSettled([...this.tab.frameSessions].map(follow)),
    ]);
  }

  get place() {
    return { id: this.connection.id, url: this.log.shown?.url ?? '' };
  }

  async readWindow() {
    const facts = await callInFrame(this.tab.mainFrame, readWindow);
    const { zoom = 1 } = (await this.tab.session.send('Page.getLayoutMetrics')).cssVisualViewport;
    this.tab.scale = { pixelRatio: facts.pixelRatio, zoom };
    return facts;
  }

  /** Only the page that shows is kept, so that nothing of an earlier one is sent with it. */
  private onPage({ url, loaderId }: { url: string; loaderId: string }) {
    this.passwords.noteNavigation(this.connection.id, url);
    for (const { body } of this.recorder.forgetAllBut(loaderId)) if (body) this.bodies.remove(body.path);
  }
}
