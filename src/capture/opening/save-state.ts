import { callInFrame, closedRootsOf, framePosition } from '../browser/frames';
import { gatherElements, revealArea } from '../in-page/areas';
import { readFrame } from '../in-page/read-frame';
import { drawClip, savePicture } from '../pictures/draw';
import { scrollAndStitch } from '../pictures/stitch';
import type { OpenedState, Run, StepClock } from '../run/run';
import { Scroller } from '../run/scroller';
import { numbered } from '../shared/files';
import { readShopState } from '../shop/read-shop';
import { findRevealed, noteAsSeen, type Stretch } from './in-page/revealed';
import { callWithTools } from './page-calls';
import type { PlacedControl } from './use-control';

/** How much of what lies above and below the new content is drawn with it. */
const MARGIN = 160;

export type Revealed = ReturnType<typeof findRevealed>;

/** Slides also come by themselves, and a wait has no press, so there everything unseen counts. */
const countsAll = ({ kind }: PlacedControl) => ['slide', 'track', 'wheel', 'wait', 'hover'].includes(kind);

export const lookAfter = (control: PlacedControl) =>
  callWithTools(control.frame, findRevealed, countsAll(control));

export const pixelsLeft = ({ tiles, settings }: Run) =>
  tiles.reduce((left, { state, height }) => left - (state ? height : 0), settings.limits.maxPixels);

/** Lists a state, whose pictures are the tiles from `firstTile` on. */
export async function addState(
  run: Run,
  state: Pick<OpenedState, 'kind' | 'control' | 'at' | 'url'>,
  firstTile: number,
  text: string,
  signal: AbortSignal,
) {
  const number = run.states.length + 1;
  const tiles = run.tiles.slice(firstTile);
  for (const tile of tiles) tile.state = number;
  const name = numbered('opened', number - 1, 'txt');
  await run.workspace.save({ name, role: 'text', mediaType: 'text/plain' }, `${text}\n`, signal);
  run.states.push({ number, ...state, screenshots: tiles.map(({ file }) => file), text: name });
}

/** Draws what a control revealed, and saves the frame's text as it is now. Says whether all of it was drawn. */
export async function saveState(
  run: Run,
  control: PlacedControl,
  at: string,
  first: Revealed,
  clock: StepClock,
) {
  const { frame, kind, label } = control;
  const [firstTile, firstList] = [run.tiles.length, run.lists.length];
  const isWhole = await draw(run, control, first, clock);
  // Scrolling through the page takes a replaced panel for recycled rows. In an area they may well be.
  const rows = run.lists.splice(firstList).flatMap(({ area, rows }) => (area === 'page' ? [] : rows));
  const { text } = await callInFrame(frame, readFrame, [gatherElements, ...(await closedRootsOf(frame))]);
  await callWithTools(frame, noteAsSeen, countsAll(control), kind === 'more');
  const all = [text, ...rows.map((row) => row.text)].join('\n');
  await readShopState(run, kind === 'hover' ? 'hoverCard' : 'opened', firstTile);
  await addState(run, { kind, control: label, at }, firstTile, all, clock.signal);
  return isWhole;
}

async function draw(run: Run, control: PlacedControl, revealed: Revealed, clock: StepClock) {
  const onPage = revealed.stretches.find(({ area }) => area === null);
  // Scrolling would take the pointer off a card, and a screen that turns does not scroll.
  const staysPut = control.kind === 'hover' || control.kind === 'wheel';
  if (staysPut || revealed.isOnLayer || !onPage) await drawScreen(run, staysPut ? onPage : undefined, clock);
  if (staysPut) return true;

  const drawnTo = new Map<number | null, number>();
  const undrawn = ({ stretches }: Revealed) =>
    stretches.filter(({ area, to }) => to > (drawnTo.get(area) ?? -1));
  // Scrolling to the end of the new content may bring more.
  for (let left = undrawn(revealed); left.length > 0; left = undrawn(await lookAfter(control))) {
    for (const stretch of left) {
      const from = drawnTo.get(stretch.area) ?? Math.max(0, Math.floor(stretch.from) - MARGIN);
      const to = Math.ceil(stretch.to) + MARGIN;
      if (to - from > pixelsLeft(run) || performance.now() > clock.deadline) return false;
      if (!(await drawStretch(run, control, { ...stretch, from, to }, clock))) return false;
      drawnTo.set(stretch.area, to);
    }
  }
  return true;
}

/** The window as it is, and as much of the page around it as `stretch` needs. */
async function drawScreen(run: Run, stretch: Stretch | undefined, { signal }: StepClock) {
  const { top, box, content } = await new Scroller(run).view();
  const from = Math.max(0, Math.floor(Math.min(top, stretch?.from ?? top)));
  const to = Math.max(top + box.height, Math.min(content.height, Math.ceil(stretch?.to ?? 0)));
  const [width, height] = [box.width, Math.min(to - from, 4 * box.height)];
  await savePicture(
    run,
    await drawClip(run.tab, { x: 0, y: from, width, height }),
    { top: from, width, height },
    signal,
  );
}

async function drawStretch(
  run: Run,
  { frame, frames }: PlacedControl,
  { area, from, to, across }: Stretch,
  clock: StepClock,
) {
  if (area !== null) await callInFrame(frame, revealArea, [{ value: area }]);
  const place = area === null ? {} : { area: 'opened', framePosition: () => framePosition(frame, frames) };
  const scroller = new Scroller(run, frame, area);
  return scrollAndStitch(run, { scroller, down: true, across, from, maxPixels: to, ...place }, clock);
}
