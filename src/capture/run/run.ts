import type { ControlKind } from '#rules/capture-actions';
import type { Text } from '#rules/text';
import type { Environment } from '../browser/environment';
import type { Frame } from '../browser/frames';
import type { PageLog } from '../browser/page-log';
import type { Tab, TabSessions } from '../browser/tab';
import { emptyDerived, type Derived } from '../derived/derived';
import type { Guard } from '../guard/guard';
import type { Outline } from '../in-page/outline';
import type { Probe } from '../in-page/probe';
import type { FrameFacts } from '../in-page/read-frame';
import type { Snapshot } from '../in-page/snapshot';
import type { Exchange } from '../network/exchange';
import type { Recorder } from '../network/recorder';
import type { SocketLog } from '../network/sockets';
import type { FileStore } from '../shared/files';
import type { CaptureSettings } from '../shared/settings';
import { oneLine, WarningList } from '../shared/warnings';
import type { Workspace } from '../shared/workspace';
import type { CaptureRequest, CaptureStage, FollowingPage, PageKind, Picture } from './request';

/** One page being recorded, on the server or in the extension: the tools, then what the steps have found so far. */
export interface PageRun {
  url: URL;
  request: Pick<CaptureRequest, 'type' | 'signal' | 'onStage' | 'onShopPage' | 'onFollowingPages'>;
  settings: Pick<CaptureSettings, 'limits'>;
  startedAt: Date;
  workspace: FileStore;
  recorder: Recorder;
  tab: TabSessions;
  log: PageLog;
  /** Joins PNG strips of one width from top to bottom, pixel for pixel. */
  joinStrips: (strips: Buffer[], width: number) => Promise<Buffer>;
  /** The least wait after each scroll, where the page's timers are not watched. */
  reactionMs?: number;

  warnings: WarningList;
  steps: StepRecord[];
  /** `log.commits` when recording began. If it grows, the page navigated while it was being recorded. */
  commitsWhenRecorded?: number;
  /** The page's state when it last finished loading. */
  settled?: Probe;
  /** Whether the page drops or hides content that has scrolled out of view. */
  dropsContent?: boolean;
  /** What a dialog that blocks the page says. */
  overlay?: { text: string; asksPassword: boolean };
  tiles: Picture[];
  /** Whether every tile of the page is one plain colour. */
  looksBlank?: boolean;
  /** Of each list that recycles its rows, all the rows as they were while in view. */
  lists: { area: string; rows: { html: string; text: string }[]; file?: string }[];
  frames: {
    frame: Frame;
    file: string;
    hasClosedRoots: boolean;
    facts?: FrameFacts & { absentImages: string[] };
    snapshot?: Snapshot;
  }[];
  /** `leftOut` counts the files that did not fit in it. */
  copy?: { file: string; leftOut: number };
  outline?: Outline;
  /** What the page was, once it has been reviewed. */
  page?: PageKind;
  states: OpenedState[];
  followingPages: FollowingPage[];
  unopened: Unopened[];
  derived: Derived;
  downloads: { file: string; name: string; url: string; bytes: number; embedded?: true }[];
}

/** One capture in the platform's own browser. */
export interface Run extends PageRun {
  request: CaptureRequest;
  settings: CaptureSettings;
  workspace: Workspace;
  guard: Guard;
  sockets: SocketLog;
  tab: Tab;
  environment?: Environment;
  thumbnail?: string;
}

/** What a run has found before its first step. */
export const noFindings = () => ({
  warnings: new WarningList(),
  steps: [],
  tiles: [],
  lists: [],
  frames: [],
  states: [],
  followingPages: [],
  unopened: [],
  downloads: [],
  derived: emptyDerived(),
});

/** The page after a control was used. */
export interface OpenedState {
  /** From 1. The page as it first stood has no number. */
  number: number;
  kind: ControlKind;
  /** The control's words. */
  control: string;
  at: string;
  /** Of a following page. */
  url?: string;
  screenshots: string[];
  text: string;
}

/** Content that a reader could reach, or might, and that stayed shut. */
export interface Unopened {
  kind?: ControlKind;
  label: string;
  reason: 'mayAct' | 'signIn' | 'leaves' | 'noAnswer' | 'noControl' | 'later' | 'limit';
}

export interface StepClock {
  /** Aborts when the step runs out of time, or the capture is cancelled. */
  signal: AbortSignal;
  /** In `performance.now()` time. A step that waits stops by then, and keeps what it has. */
  deadline: number;
  waitScale: number;
}

/** The same clock, with its deadline at most `ms` from now. */
export const withMaxWait = (clock: StepClock, ms: number): StepClock => ({
  ...clock,
  deadline: Math.min(clock.deadline, performance.now() + ms * clock.waitScale),
});

export interface Step<On = Run> {
  name: string;
  title: Text;
  stage: CaptureStage;
  /** The share of the time limit by which it must end, so that a slow page leaves time to record it. */
  endsBy: number | 'ownLimit';
  /** Without it, the step always runs. */
  when?: (run: On) => boolean;
  /** Returns what it observed, for the report. */
  perform(run: On, clock: StepClock): Promise<object | void> | object | void;
}

export interface StepRecord {
  name: string;
  title: Text;
  startedAt: string;
  milliseconds: number;
  result: 'done' | 'warned' | 'failed' | 'skipped';
  observed?: object;
  error?: string;
}

export const isAlive = ({ log, tab }: PageRun) => !log.crashed && !tab.page.isClosed();

/** Whether the tab shows a page of the site, as opposed to nothing or the browser's own error page. */
export const showsPage = (run: PageRun) => isAlive(run) && run.log.shown?.isErrorPage === false;

/** The main frame's requests, in order: the redirect chain. */
export const navigations = ({ recorder, tab }: PageRun) =>
  recorder.exchanges.filter(({ type, frameId }) => type === 'Document' && frameId === tab.mainFrame.id);

/** The page's own exchange: the page that is shown, or else the last one that came. */
export function mainExchange(run: PageRun): Exchange | undefined {
  const answered = navigations(run).filter(({ response, state }) => response && state !== 'redirected');
  return answered.findLast(({ loaderId }) => loaderId === run.log.shown?.loaderId) ?? answered.at(-1);
}

const MAX_TITLE_LENGTH = 300;

export function summarisePage(run: PageRun) {
  const main = mainExchange(run);
  const { shown } = run.log;
  return {
    finalUrl: shown?.isErrorPage === false ? shown.url : main?.url,
    httpStatus: main?.response?.status,
    page: run.page,
    title: oneLine(run.frames[0]?.facts?.title ?? '', MAX_TITLE_LENGTH) || run.downloads[0]?.name,
  };
}

/** Whether the site gave anything worth sealing. A redirect that led nowhere is not. */
export const hasEvidence = (run: PageRun) =>
  run.workspace.files.length > 0 || navigations(run).some(({ body }) => body !== undefined);

/** What is left of the capture's limits, for the pages and media that are fetched after the page. */
export const millisecondsLeft = ({ startedAt, settings }: Run) =>
  Math.max(0, startedAt.getTime() + settings.limits.timeoutMs - Date.now());

export const bytesLeft = ({ settings, guard, derived }: Run) =>
  settings.limits.maxBytes - guard.bytesReceived - derived.bytesFetched;
