// Records one page in the holder's own browser, with the steps that the platform's browser takes.
import { AS_SEEN_AREA } from '#rules/screenshot-captions';
import { callInFrame } from '../browser/frames';
import { snapshotFrames } from '../copy/snapshot';
import type { Exchange } from '../network/exchange';
import { savePicture, drawClip } from '../pictures/draw';
import { readPost } from '../post/read-post';
import { learnPasswords } from '../remote/password-boxes';
import { reviewResources, reviewStatus } from '../review/network';
import { reviewContent } from '../review/review';
import { mainExchange, noFindings, showsPage, withMaxWait, type PageRun, type Step } from '../run/run';
import { runSteps } from '../run/run-steps';
import { Scroller } from '../run/scroller';
import { waitForQuiet } from '../run/wait-for-quiet';
import { pause, untilAborted, waitFor } from '../shared/time';
import { CaptureFault } from '../shared/warnings';
import { readShop, readShopDetails } from '../shop/read-shop';
import { drawScrollAreas } from '../steps/areas';
import { saveDom, saveText } from '../steps/content';
import { drawBehindOverlays } from '../steps/overlays';
import { takeScreenshots } from '../steps/screenshot';
import { scrollPage } from '../steps/scroll';
import { findMainPictures, keepScrollPositions } from './in-page';
import { readLoadedFiles } from './loaded-files';
import { MemoryStore } from './memory-store';
import { restorePage } from './restore-page';
import { LIMITS, type WatchedTab } from './watched-tab';

const LOAD_MS = 60_000;
const SETTLE_MS = 15_000;
/** The page's timers are not watched here, because a site could take that for a robot. */
const AFTER_LOAD_MS = 1_500;
const REACTION_MS = 150;

export interface PageRequest extends Pick<PageRun['request'], 'signal' | 'onStage'> {
  type: 'web' | 'shop';
  /** Loads the page again, or opens this address, and records the network meanwhile. */
  load?: 'again' | URL;
  joinStrips: PageRun['joinStrips'];
}

export interface HolderRun extends PageRun {
  workspace: MemoryStore;
  watched: WatchedTab;
  window: Awaited<ReturnType<WatchedTab['readWindow']>>;
  /** `log.commits` when `window` was read. */
  commitsAtStart: number;
  screen: { width: number; height: number };
  hasNetworkRecord: boolean;
  loadedFiles: Exchange[];
  mainPictures: string[];
}

async function load({ log, tab }: WatchedTab, what: 'again' | URL, signal: AbortSignal) {
  const { commits } = log;
  async function begin() {
    const moved = what === 'again' ? undefined : await tab.session.send('Page.navigate', { url: what.href });
    // An address that differs only after its # loads nothing by itself.
    if (!moved?.loaderId && !moved?.errorText) await tab.session.send('Page.reload');
  }
  begin().catch(() => undefined);
  const hasEnded = () => log.commits > commits || tab.page.isClosed();
  if (!(await waitFor(hasEnded, performance.now() + LOAD_MS, signal)))
    throw new CaptureFault('noAnswer', { seconds: LOAD_MS / 1000 });
}

async function settle(run: PageRun, signal: AbortSignal) {
  const wait = () => waitForQuiet(run, withMaxWait({ signal, deadline: Infinity, waitScale: 1 }, SETTLE_MS));
  await wait();
  await pause(AFTER_LOAD_MS, signal);
  if ((await wait()) === 'loading') run.warnings.add('neverSettled');
}

/** The window before anything is scrolled, if the holder has moved it. It is listed after the page's own tiles. */
function keepView(): [Step<HolderRun>, Step<HolderRun>] {
  let view: { png: Buffer; top: number } | undefined;
  const step = { stage: 'recording', endsBy: 0.9, when: showsPage } as const;
  return [
    {
      ...step,
      name: 'view',
      title: { zh: '截取当前画面', en: 'Draw the window as it stands' },
      stage: 'preparing',
      async perform(run) {
        await callInFrame(run.tab.mainFrame, keepScrollPositions, [{ value: false }]);
        const { left, top } = await new Scroller(run).view();
        if (top > 0) view = { png: await drawClip(run.tab, { x: left, y: top, ...run.screen }), top };
      },
    },
    {
      ...step,
      name: 'keepView',
      title: { zh: '保存当前画面', en: 'Save that picture' },
      perform: (run, { signal }) =>
        view && savePicture(run, view.png, { top: view.top, ...run.screen, area: AS_SEEN_AREA }, signal),
    },
  ];
}

const collectFiles: Step<HolderRun> = {
  name: 'files',
  title: { zh: '收集页面已加载的文件', en: 'Collect what the page has loaded' },
  stage: 'archiving',
  endsBy: 1,
  when: showsPage,
  async perform(run) {
    run.mainPictures = await callInFrame(run.tab.mainFrame, findMainPictures);
    await run.recorder.bodies.flush();
    run.loadedFiles = await readLoadedFiles(run.watched);
  },
};

/** A page may rewrite its address as it is scrolled. With another title as well, it has become another page. */
function hasMovedOn({ log, window, commitsAtStart, frames }: HolderRun) {
  const title = frames[0]?.facts?.title ?? window.title;
  return log.commits !== commitsAtStart || (log.shown?.url !== window.url && title !== window.title);
}

const review: Step<HolderRun> = {
  name: 'review',
  title: { zh: '检查完整性', en: 'Check for gaps' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  async perform(run) {
    const { recorder, warnings } = run;
    await recorder.bodies.flush();
    reviewStatus(run);
    if (hasMovedOn(run)) warnings.add('pageChanged');
    // The screenshot has only what the browser's viewer shows of it.
    if (run.window.contentType === 'application/pdf')
      warnings.add('mediaNotPreserved', { count: 1, url: run.window.url });
    if (run.hasNetworkRecord) {
      if (recorder.bodies.overLimit) warnings.add('byteLimit', { bytes: LIMITS.maxBytes });
      if (recorder.overflowed) warnings.add('countLimit');
      reviewResources(run);
    }
    reviewContent(run);
  },
};

/** A page that was loaded before anyone watched has no exchange, but its window still knows the status. */
function noteStatus({ recorder, tab, log }: PageRun, { url, status }: HolderRun['window']) {
  if (!status) return;
  recorder.exchanges.unshift({
    ...{ requestId: url, frameId: tab.mainFrame.id, loaderId: log.shown?.loaderId ?? '', url, method: 'GET' },
    ...{ type: 'Document', startedAt: new Date(), requestHeaders: {}, requestBody: undefined, received: 0 },
    state: 'finished',
    fromCache: true,
    response: { status, statusText: '', headers: {}, mimeType: 'text/html', securityState: 'unknown' },
  });
}

async function record(watched: WatchedTab, request: PageRequest): Promise<HolderRun> {
  const { tab, log, recorder, passwords } = watched;
  const { signal } = request;
  const base = {
    ...{ tab, log, recorder, request, watched, joinStrips: request.joinStrips, ...noFindings() },
    url: request.load instanceof URL ? request.load : new URL(watched.place.url),
    settings: { limits: LIMITS },
    startedAt: new Date(),
    workspace: new MemoryStore(),
    reactionMs: REACTION_MS,
  };
  log.actions.length = 0;
  await learnPasswords(passwords, { ...tab, ...watched.place });
  if (request.load) {
    request.onStage?.('loading');
    await load(watched, request.load, signal);
  }
  if (request.load || !log.loaded) await settle(base, signal);
  if (!showsPage(base) || !/^https?:/.test(watched.place.url)) {
    const reason = recorder.exchanges.find(({ type }) => type === 'Document')?.error;
    throw new CaptureFault('loadFailed', {
      url: base.url.href,
      reason: reason ?? { zh: '没有内容', en: 'it gave no content' },
    });
  }

  const window = await watched.readWindow();
  const { width, height } = (await new Scroller(base).view()).box;
  const main = mainExchange(base);
  if (!main) noteStatus(base, window);
  const hasNetworkRecord = main !== undefined && !main.fromCache;
  const run: HolderRun = {
    ...base,
    window,
    commitsAtStart: log.commits,
    screen: { width, height },
    hasNetworkRecord,
    loadedFiles: [],
    mainPictures: [],
  };
  const [drawView, saveView] = keepView();
  await runSteps<HolderRun>(run, [
    drawView,
    scrollPage,
    takeScreenshots,
    saveView,
    drawScrollAreas,
    drawBehindOverlays,
    saveDom,
    saveText,
    snapshotFrames,
    readShop,
    readPost,
    collectFiles,
    readShopDetails,
    review,
  ]);
  return run;
}

/** Rejects with a `CaptureFault` if the tab shows no page of a site. */
export const recordPage = (watched: WatchedTab, request: PageRequest): Promise<HolderRun> =>
  untilAborted(record(watched, request), request.signal).finally(() => restorePage(watched.tab.session));
