import type { ControlKind } from '#rules/capture-actions';
import { callInFrame, type Frame } from '../browser/frames';
import { framesToVisit } from '../browser/tab';
import { showsOnlyPlaceholder, wallInDialog } from '../classify/classify';
import { classifyRecorded } from '../classify/classify-run';
import { setOverlaysHidden } from '../in-page/overlays';
import {
  millisecondsLeft,
  showsPage,
  withMaxWait,
  type Run,
  type Step,
  type StepClock,
  type Unopened,
} from '../run/run';
import { pause } from '../shared/time';
import { isDiskError } from '../shared/files';
import { findControls } from './in-page/controls';
import { findHovers } from './in-page/finders/hovers';
import { findAnnouncements, findMore, findPageNumbers, findUnclampers } from './in-page/finders/more';
import { findInvitations, findSections } from './in-page/finders/sections';
import { findScreens, findSlides } from './in-page/finders/slides';
import { findTabs } from './in-page/finders/tabs';
import { findUnknown } from './in-page/finders/unknown';
import { findStillShut } from './in-page/revealed';
import { callWithTools, findListeners } from './page-calls';
import { RequestFilter } from './request-filter';
import { lookAfter, pixelsLeft, saveState, type Revealed } from './save-state';
import { useControl, waitForAnswer, type PlacedControl } from './use-control';
import { WORDS } from './words';

const MAX_ACTIONS = 100;
const MAX_REPEATS = 20;
const MAX_MS = 90_000;
/** Pages ignore the wheel, and arrows, until the last move has ended. */
const SECOND_TRY_MS = 1_200;
/** Smaller frames are buttons and advertisements. */
const MIN_FRAME_TEXT = 20;

/** Where two of them find one element, the first decides its kind. */
const FINDERS = [
  findPageNumbers,
  findTabs,
  findSlides,
  findMore,
  findUnclampers,
  findSections,
  findInvitations,
  findHovers,
  findScreens,
  findAnnouncements,
  findUnknown,
];
/** A tab or a next page replaces what is there, so they come after everything that it holds. */
const ORDER: ControlKind[] = [
  'wait',
  'hover',
  'section',
  'more',
  'slide',
  'track',
  'nextPage',
  'tab',
  'wheel',
];

type Reason = Unopened['reason'];

const FAILURE = /失败|出错|异常|重试|failed|error|went wrong|try again/i;

/** After the page has been recorded as it first stood, opens what a reader would. */
export const openControls: Step = {
  name: 'open',
  title: { zh: '展开页面内容', en: 'Open what a reader opens' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) =>
    run.request.open !== false &&
    showsPage(run) &&
    run.frames.length > 0 &&
    classifyRecorded(run) === 'content',
  async perform(run, clock) {
    // A shop's licence and the following pages need their share of the time.
    const { deadline } = withMaxWait(
      { ...clock, waitScale: 1 },
      Math.min(MAX_MS, millisecondsLeft(run) * 0.6),
    );
    const { url } = run.log.shown ?? {};
    const opening = new Opening(run, { ...clock, deadline });
    try {
      await opening.openAll();
    } finally {
      // A tab may have changed the fragment.
      if (run.log.shown && url) run.log.shown.url = url;
    }
    return { actions: opening.actions, states: run.states.length };
  },
};

class Opening {
  actions = 0;
  private readonly filter: RequestFilter;
  /** By key: in which search each control was first found, and how often it has been used. */
  private readonly known = new Map<
    string,
    { kind: ControlKind; search: number; uses: number; isDone: boolean }
  >();
  private searches = 0;

  constructor(
    private readonly run: Run,
    private readonly clock: StepClock,
  ) {
    this.filter = new RequestFilter(run);
  }

  async openAll() {
    const { run } = this;
    let waiting = await this.search();
    for (let control; (control = waiting[0]); waiting = await this.search()) {
      if (this.actions >= MAX_ACTIONS || performance.now() > this.clock.deadline || pixelsLeft(run) <= 0) {
        for (const each of waiting)
          if (!each.isGuess || (each.repeats && !each.isUnknown)) this.leave(each, 'limit');
        break;
      }
      await this.tryControl(control);
    }
    const shut = await this.inEachFrame((frame) => callWithTools(frame, findStillShut));
    if (run.unopened.length === 0)
      run.unopened.push(...shut.map((label) => ({ label, reason: 'noControl' as const })));
  }

  /** A frame may go at any time. What it held at first is recorded, or flagged, already. */
  private async inEachFrame<Item>(read: (frame: Frame, frames: Frame[]) => Promise<Item[]>) {
    const { run } = this;
    const frames = await framesToVisit(run.tab);
    const hasContent = ({ id, parentId }: Frame) => {
      const first = run.frames.find(({ frame }) => frame.id === id)?.facts;
      return !parentId || !first || first.text.length >= MIN_FRAME_TEXT;
    };
    const results = frames.filter(hasContent).map((frame) =>
      read(frame, frames).catch((error: unknown) => {
        if (!frame.parentId) throw error;
        return [];
      }),
    );
    return (await Promise.all(results)).flat();
  }

  /** The controls that are left. Those that appeared last come first, because closing their panel would lose them. */
  private async search(): Promise<PlacedControl[]> {
    const search = this.searches++;
    const found = await this.inEachFrame(async (frame, frames) => {
      await findListeners(frame);
      const controls = await callWithTools(frame, findControls, ...FINDERS);
      return controls.map((control) => ({ ...control, key: frame.id + control.key, frame, frames }));
    });
    for (const { key, kind, isOpen = false } of found) {
      const record = this.known.get(key) ?? { kind, search, uses: 0, isDone: false };
      // Resting the pointer on a tab may have opened it.
      record.isDone ||= isOpen;
      this.known.set(key, record);
    }
    const rank = ({ key, kind }: PlacedControl) =>
      ORDER.indexOf(kind) - (this.known.get(key)?.search ?? 0) * ORDER.length;
    return found
      .filter(({ key }) => !this.known.get(key)?.isDone)
      .sort((a, b) => Number(a.isUnknown ?? 0) - Number(b.isUnknown ?? 0) || rank(a) - rank(b));
  }

  private leave({ kind, label }: PlacedControl, reason: Reason) {
    this.run.unopened.push({ kind, label, reason });
  }

  private async tryControl(control: PlacedControl) {
    const { run } = this;
    const record = this.known.get(control.key);
    if (!record) return;
    record.isDone = true;
    if (control.mayAct || ((control.isUndeclared === true || control.isUnknown) && run.request.signIn)) {
      if (!control.isGuess) this.leave(control, 'mayAct');
    } else if (control.url) run.followingPages.push({ ...control, url: control.url });
    else if (record.uses >= MAX_REPEATS || (control.repeats && this.repeatsOf(control) >= MAX_REPEATS))
      this.leave(control, 'limit');
    else {
      const hasOpened = await this.use(control, record.uses++ > 0).catch((error: unknown) => {
        if (!control.frame.parentId || this.clock.signal.aborted || isDiskError(error)) throw error;
        this.leave(control, 'noAnswer');
      });
      record.isDone = !(hasOpened && control.repeats);
      if (hasOpened && (control.kind === 'tab' || control.kind === 'nextPage')) this.reopenPanelControls();
    }
  }

  /** The new panel may have a control just where the old one had its own. */
  private reopenPanelControls() {
    for (const record of this.known.values())
      if (record.uses > 0 && ['more', 'section'].includes(record.kind))
        Object.assign(record, { isDone: false, uses: 1, search: this.searches });
  }

  /** A list that grows moves its button, which then looks like another. */
  private repeatsOf({ kind, label }: PlacedControl) {
    const { states } = this.run;
    return (
      states.length - 1 - states.findLastIndex((state) => state.kind !== kind || state.control !== label)
    );
  }

  /** Says whether it brought something new. */
  private async use(control: PlacedControl, isRepeat: boolean): Promise<boolean> {
    const { run, clock, filter } = this;
    this.actions++;
    // A page whose screens turn lies over the rest, like an overlay.
    const hidesOverlays = run.overlay !== undefined && control.kind !== 'wheel' && !control.isOnOverlay;
    if (run.overlay) await callInFrame(run.tab.mainFrame, setOverlaysHidden, [{ value: hidesOverlays }]);
    await filter.cover(control.frame);
    if (control.isUnknown) await filter.cutOff();
    const [at, heldBefore] = [new Date().toISOString(), filter.heldBack];
    run.log.addAction(control.kind, control.label);
    let revealed = await this.useAndLook(control, isRepeat);
    const turns = control.kind === 'wheel' || control.kind === 'slide';
    if (revealed?.count === 0 && turns && isRepeat) {
      if (!revealed.hasReacted || control.kind === 'wheel')
        await pause(SECOND_TRY_MS * clock.waitScale, clock.signal);
      revealed = await this.useAndLook(control, isRepeat);
    }
    // What it shows after it tried to send something is the page's answer to an action, and no content.
    const triedToSend = control.isUnknown && filter.heldBack > heldBefore;
    if (triedToSend && !control.isGuess) this.leave(control, 'mayAct');
    if (!revealed || triedToSend) return false;

    const firstTile = run.tiles.length;
    if (revealed.count > 0 && !(await saveState(run, control, at, revealed, clock)))
      this.leave(control, 'limit');
    if (hidesOverlays) for (const tile of run.tiles.slice(firstTile)) tile.overlaysHidden = true;

    const { destination } = revealed;
    if (destination && revealed.count === 0 && continuesPage(run, control, destination)) {
      run.followingPages.push({ ...control, url: destination });
      return false;
    }
    const reason = whyShut(control, revealed, filter.heldBack > heldBefore, isRepeat);
    if (reason) this.leave(control, reason);
    return revealed.count > 0 && !reason;
  }

  private async useAndLook(control: PlacedControl, isRepeat: boolean) {
    const { run, clock } = this;
    if (!(await useControl(run, control, clock))) return undefined;
    let revealed = await lookAfter(control);
    // Work that the timer watcher cannot see, such as a framework's own queue, gets a little longer.
    if (!control.isGuess && (revealed.count === 0 ? !isRepeat : showsOnlyPlaceholder(revealed.text))) {
      await pause(SECOND_TRY_MS * clock.waitScale, clock.signal);
      await waitForAnswer(run, clock);
      revealed = await lookAfter(control);
    }
    return revealed;
  }
}

function continuesPage({ log }: Run, { kind }: PlacedControl, destination: string) {
  const [from, to] = [new URL(log.shown?.url ?? destination), new URL(destination)];
  const stem = from.pathname.replace(/\/$|\.\w+$/, '');
  const isBelow = to.pathname === from.pathname || (stem !== '' && to.pathname.startsWith(stem));
  return to.origin === from.origin && (kind === 'nextPage' || isBelow);
}

function whyShut(
  control: PlacedControl,
  revealed: Revealed,
  wasHeldBack: boolean,
  isRepeat: boolean,
): Reason | undefined {
  const { count, text, hasPictures, asksPassword, hasReacted, destination } = revealed;
  if (control.kind === 'wait')
    return new RegExp(WORDS.later, 'i').test(text) || count === 0 ? 'later' : undefined;
  if (control.isGuess) return undefined;
  const isNotice = text.length < 200;
  if (isNotice && wallInDialog({ text, asksPassword })) return 'signIn';
  if (count > 0 && !(isNotice && !hasPictures && (showsOnlyPlaceholder(text) || FAILURE.test(text))))
    return undefined;
  if (wasHeldBack) return 'mayAct';
  if (destination) return 'leaves';
  // A button that has brought everything may stay.
  return count > 0 || !(hasReacted || isRepeat) ? 'noAnswer' : undefined;
}
