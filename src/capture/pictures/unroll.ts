import type { Scroller } from '../browser/scroller';
import type { View } from '../in-page/scrolling';
import { within, type Run, type StepClock } from '../run';
import { loadLazyPictures } from '../steps/lazy-pictures';
import { dwell } from '../steps/wait-for-quiet';
import { drawClip, joinStrips, savePicture } from './draw';
import { TILE_HEIGHT } from './tiles';

const MAX_DWELL_MS = 10_000;

export interface Unrolling {
  scroller: Scroller;
  down: boolean;
  across: boolean;
  maxPixels: number;
  /** Names the area in the report. The page's own window has no name. */
  area?: string;
  /** Where the scroller's frame lies in the window. */
  placeOfFrame?: () => Promise<{ x: number; y: number }>;
}

/**
 * Draws a scroller one view at a time, as a person would see it, and joins the views into tiles.
 * Keeps any rows that the page drops on the way. Says whether it reached the end.
 */
export async function unroll(run: Run, job: Unrolling, clock: StepClock): Promise<boolean> {
  const { scroller, area = 'page' } = job;
  const start = await scroller.view();
  let isWhole = true;
  for (let left = 0; isWhole; left += start.box.width) {
    isWhole = await drawColumn(run, job, left, clock);
    if (!job.across || left + start.box.width >= (await scroller.view()).content.width - 1) break;
  }
  await scroller.moveTo(start.top, start.left);
  await dwell(run, within(clock, MAX_DWELL_MS), true);
  const rows = await scroller.takeRows();
  if (rows.length > 0) run.lists.push({ area, rows });
  return isWhole;
}

async function drawColumn(run: Run, job: Unrolling, left: number, clock: StepClock): Promise<boolean> {
  const { scroller, area, maxPixels } = job;
  let strips: Buffer[] = [];
  /** How much of the content is in saved tiles, and how much has been drawn. */
  let [saved, drawn] = [0, 0];
  let topBar = 0;

  for (;;) {
    const view = await show(run, scroller, drawn - topBar, left, clock);
    const { box, top, content } = view;
    const bars = await scroller.bars();
    // A bar that pins itself on the way hides the very rows that come next.
    if (drawn > 0 && top > 0 && bars.top > Math.max(topBar, drawn - top)) {
      topBar = bars.top;
      continue;
    }
    const isLast = !job.down || top + box.height >= content.height - 1;
    const end = Math.min(maxPixels, top + box.height - (isLast ? 0 : bars.bottom));
    const width = Math.min(box.width, view.left + box.width - left);
    // Otherwise the page has resisted being scrolled there.
    const follows = top <= drawn && end > drawn && view.left <= left && width > 0;
    if (follows) {
      const strip = { x: left - view.left, y: drawn - top, width, height: end - drawn };
      strips.push(await drawStrip(run, job, view, strip));
      await scroller.noteRows();
      drawn = end;
    }

    const stops = isLast || !follows || drawn >= maxPixels || performance.now() > clock.deadline;
    if (strips.length > 0 && (stops || drawn - saved + box.height > TILE_HEIGHT)) {
      const place = { top: saved, width, height: drawn - saved, ...(job.across && { left }), area };
      await savePicture(run, await joinStrips(strips, width), place, clock.signal);
      [strips, saved] = [[], drawn];
    }
    if (stops) return isLast && width > 0 && drawn >= top + box.height - 1 && top <= drawn;
  }
}

/** Moves there and waits for what the page then loads. */
async function show(run: Run, scroller: Scroller, top: number, left: number, clock: StepClock) {
  await scroller.moveTo(top, left);
  await dwell(run, within(clock, MAX_DWELL_MS), true);
  if (await loadLazyPictures(run, scroller.frame, 'inView'))
    await dwell(run, within(clock, MAX_DWELL_MS), true);
  return scroller.view();
}

async function drawStrip({ tab }: Run, { placeOfFrame }: Unrolling, { box }: View, strip: View['box']) {
  const { cssVisualViewport: screen } = await tab.session.send('Page.getLayoutMetrics');
  const frame = (await placeOfFrame?.()) ?? { x: 0, y: 0 };
  const x = Math.round(screen.pageX + frame.x + box.x) + strip.x;
  const y = Math.round(screen.pageY + frame.y + box.y) + strip.y;
  return drawClip(tab, { ...strip, x, y });
}
