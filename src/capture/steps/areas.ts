import { callInFrame, closedRootsOf, framePosition, revealFrame, type Frame } from '../browser/frames';
import { framesToVisit } from '../browser/tab';
import { findAreas, gatherElements, revealArea } from '../in-page/areas';
import { scrollAndStitch } from '../pictures/stitch';
import { showsPage, type PageRun, type Step, type StepClock } from '../run/run';
import { Scroller } from '../run/scroller';
import { oneLine } from '../shared/warnings';
import { isDiskError } from '../shared/files';

const MAX_AREAS = 50;

/** Draws all that the areas and frames with scroll bars of their own hold. */
export const drawScrollAreas: Step<PageRun> = {
  name: 'areas',
  title: { zh: '截取内部滚动区域', en: 'Draw inner scroll areas' },
  stage: 'recording',
  endsBy: 0.9,
  when: showsPage,
  perform: drawAreas,
};

export async function drawAreas(run: PageRun, clock: StepClock) {
  const frames = await framesToVisit(run.tab);
  const results: boolean[] = [];
  for (const frame of frames) {
    // A frame that cannot be read is flagged when its DOM is saved.
    const found = await areasOf(run, frame).catch((error: unknown) => {
      if (frame.id === run.tab.mainFrame.id) throw error;
      return [];
    });
    if (found.length === 0 || !(await revealFrame(frame, frames))) continue;
    for (const area of found) {
      const hasRoom = results.length < MAX_AREAS && performance.now() < clock.deadline;
      const name = `${results.length + 1}: ${oneLine(area.name, 60)}`;
      results.push(hasRoom && (await drawArea(run, { ...area, name, frame, frames }, clock)));
    }
  }
  if (results.length > 0) await new Scroller(run).moveTo(0);
  const count = results.filter((isWhole) => !isWhole).length;
  if (count > 0) run.warnings.add('innerScroll', { count });
  return { areas: results.length };
}

async function areasOf({ request }: PageRun, frame: Frame) {
  const withGalleries = { value: request.type === 'shop' };
  return callInFrame(frame, findAreas, [gatherElements, withGalleries, ...(await closedRootsOf(frame))]);
}

type Area = Awaited<ReturnType<typeof areasOf>>[number] & { frame: Frame; frames: Frame[] };

/** Says whether the whole area was drawn. */
async function drawArea(run: PageRun, { frame, frames, index, name, down, across }: Area, clock: StepClock) {
  try {
    const seen = await callInFrame(frame, revealArea, [{ value: index }]);
    // Such as a menu that is parked off screen.
    if (seen === 'none') return true;
    run.log.addAction('scrollArea', `Through area ${name}, to draw it one view at a time, and back`);
    const used = run.tiles.reduce((sum, { area, height }) => sum + (area ? height : 0), 0);
    const options = {
      scroller: new Scroller(run, frame, index),
      area: name,
      maxPixels: run.settings.limits.maxPixels - used,
      framePosition: () => framePosition(frame, frames),
    };
    return (await scrollAndStitch(run, { ...options, down, across }, clock)) && seen === 'whole';
  } catch (error) {
    if (clock.signal.aborted || isDiskError(error)) throw error;
    return false;
  }
}
