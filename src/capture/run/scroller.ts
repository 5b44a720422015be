import { callInFrame, type Frame } from '../browser/frames';
import { absentImages, loadAbsentImages } from '../in-page/images';
import { nextFrame } from '../in-page/probe';
import { describeRow, noteRows, takeRows } from '../in-page/rows';
import { measureBars, scrollerAt, viewScroller, type View } from '../in-page/scrolling';
import type { PageRun } from './run';

/** The page's window, or an area or frame that scrolls inside it. */
export class Scroller {
  private readonly area: { value: number | null };

  constructor(
    private readonly run: PageRun,
    readonly frame: Omit<Frame, 'url'> = run.tab.mainFrame,
    area: number | null = null,
  ) {
    this.area = { value: area };
  }

  view(): Promise<View> {
    return callInFrame(this.frame, viewScroller, [scrollerAt, nextFrame, this.area, { value: null }]);
  }

  moveTo(top: number, left = 0): Promise<View> {
    this.run.recorder.activity.scrolledAt = performance.now();
    const to = { value: { left, top } };
    return callInFrame(this.frame, viewScroller, [scrollerAt, nextFrame, this.area, to]);
  }

  bars() {
    return callInFrame(this.frame, measureBars, [scrollerAt, this.area]);
  }

  noteRows() {
    return callInFrame(this.frame, noteRows, [scrollerAt, describeRow, this.area]);
  }

  /** Every row noted so far, if the page has dropped or hidden any of them, and otherwise none. */
  takeRows() {
    return callInFrame(this.frame, takeRows, [scrollerAt, describeRow, this.area]);
  }
}

/** Loads the pictures that have been in view, but that the page's lazy loader left empty. Says whether there were any. */
export async function loadLazyPictures(run: PageRun, frame: Omit<Frame, 'url'>, where: 'inView' | 'page') {
  const sources = await callInFrame(frame, loadAbsentImages, [absentImages, { value: where === 'inView' }]);
  if (sources.length === 0) return false;
  run.log.addAction(
    'loadLazyPictures',
    `${sources.length} that the page named but left empty, such as ${sources[0]}`,
  );
  return true;
}
