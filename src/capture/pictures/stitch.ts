import type { View } from '../in-page/scrolling';
import { withMaxWait, type PageRun, type StepClock } from '../run/run';
import { loadLazyPictures, Scroller } from '../run/scroller';
import { waitForReaction } from '../run/wait-for-quiet';
import { drawClip, savePicture } from './draw';
import { TILE_HEIGHT } from './tiles';

const MAX_REACTION_MS = 10_000;

export interface StitchOptions {
  scroller: Scroller;
  down: boolean;
  across: boolean;
  maxPixels: number;
  /** Draws only the stretch from here to `maxPixels`. */
  from?: number;
  /** Names the area in the report. The page's own window has no name. */
  area?: string;
  /** Where the scroller's frame lies in the window. */
  framePosition?: () => Promise<{ x: number; y: number }>;
}

/**
 * Draws a scroller one view at a time, as a person would see it, and joins the views into tiles.
 * Keeps any rows that the page drops on the way. Says whether it reached the end.
 */
export async function scrollAndStitch(
  run: PageRun,
  options: StitchOptions,
  clock: StepClock,
): Promise<boolean> {
  const { scroller, area = 'page' } = options;
  const start = await scroller.view();
  let isWhole = true;
  for (let left = 0; isWhole; left += start.box.width) {
    isWhole = await drawColumn(run, options, left, clock);
    if (!options.across || left + start.box.width >= (await scroller.view()).content.width - 1) break;
  }
  await scroller.moveTo(start.top, start.left);
  await waitForReaction(run, withMaxWait(clock, MAX_REACTION_MS), true);
  const rows = await scroller.takeRows();
  if (rows.length > 0) run.lists.push({ area, rows });
  return isWhole;
}

/** The same for the page's own window, with a warning if its end is not reached. */
export async function stitchPage(
  run: PageRun,
  options: Pick<StitchOptions, 'across' | 'area'>,
  clock: StepClock,
) {
  const page = { scroller: new Scroller(run), down: true, maxPixels: run.settings.limits.maxPixels };
  if (!(await scrollAndStitch(run, { ...page, ...options }, clock))) run.warnings.add('endlessScroll');
}

async function drawColumn(
  run: PageRun,
  options: StitchOptions,
  left: number,
  clock: StepClock,
): Promise<boolean> {
  const { scroller, area, maxPixels } = options;
  let strips: Buffer[] = [];
  /** How much of the content is in saved tiles, and how much has been drawn. */
  let [saved, drawn] = [options.from ?? 0, options.from ?? 0];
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
    const isLast = !options.down || top + box.height >= content.height - 1;
    const end = Math.min(maxPixels, top + box.height - (isLast ? 0 : bars.bottom));
    const width = Math.min(box.width, view.left + box.width - left);
    // False if the page did not scroll to where it was told.
    const follows = top <= drawn && end > drawn && view.left <= left && width > 0;
    if (follows) {
      const strip = { x: left - view.left, y: drawn - top, width, height: end - drawn };
      strips.push(await drawStrip(run, options, view, strip));
      await scroller.noteRows();
      drawn = end;
    }

    const stops = isLast || !follows || drawn >= maxPixels || performance.now() > clock.deadline;
    if (strips.length > 0 && (stops || drawn - saved + box.height > TILE_HEIGHT)) {
      const place = { top: saved, width, height: drawn - saved, ...(options.across && { left }), area };
      await savePicture(run, await run.joinStrips(strips, width), place, clock.signal);
      [strips, saved] = [[], drawn];
    }
    if (stops && options.from !== undefined && (drawn >= maxPixels || drawn >= content.height - 1))
      return true;
    if (stops) return isLast && width > 0 && drawn >= top + box.height - 1 && top <= drawn;
  }
}

/** Moves there and waits for what the page then loads. */
async function show(run: PageRun, scroller: Scroller, top: number, left: number, clock: StepClock) {
  await scroller.moveTo(top, left);
  await waitForReaction(run, withMaxWait(clock, MAX_REACTION_MS), true);
  if (await loadLazyPictures(run, scroller.frame, 'inView'))
    await waitForReaction(run, withMaxWait(clock, MAX_REACTION_MS), true);
  return scroller.view();
}

async function drawStrip(
  { tab }: PageRun,
  { framePosition }: StitchOptions,
  { box }: View,
  strip: View['box'],
) {
  const { cssVisualViewport: screen } = await tab.session.send('Page.getLayoutMetrics');
  const frame = (await framePosition?.()) ?? { x: 0, y: 0 };
  const x = Math.round(screen.pageX + frame.x + box.x) + strip.x;
  const y = Math.round(screen.pageY + frame.y + box.y) + strip.y;
  return drawClip(tab, { ...strip, x, y });
}
