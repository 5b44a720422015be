import { countOf } from '#rules/text';
import { callInFrame } from '../browser/frames';
import { gatherElements } from '../in-page/areas';
import { findOverlays, setOverlaysHidden } from '../in-page/overlays';
import { drawClip, savePicture } from '../pictures/draw';
import { stitchPage } from '../pictures/stitch';
import { showsPage, type PageRun, type Step, type StepClock } from '../run/run';
import { Scroller } from '../run/scroller';
import { drawAreas } from './areas';

const AREA = 'behind overlays';

/** The screenshots show the page as a visitor sees it. This adds what its bars, dialogs and masks hid. */
export const drawBehindOverlays: Step<PageRun> = {
  name: 'overlays',
  title: { zh: '截取被遮挡的内容', en: 'Draw what overlays hid' },
  stage: 'recording',
  endsBy: 0.92,
  when: showsPage,
  async perform(run, clock) {
    const frame = run.tab.mainFrame;
    const found = await callInFrame(frame, findOverlays, [gatherElements]);
    if (!found) return;
    run.overlay = found;
    run.log.addAction(
      'hideOverlays',
      `${countOf(found.count, 'element')} that lay over the content, while it was drawn`,
    );
    await callInFrame(frame, setOverlaysHidden, [{ value: true }]);
    const first = run.tiles.length;
    try {
      await drawPage(run, found.areInMiddle, clock);
      if (found.areInMiddle) await drawAreas(run, clock);
    } finally {
      for (const tile of run.tiles.slice(first)) tile.overlaysHidden = true;
      await callInFrame(frame, setOverlaysHidden, [{ value: false }]);
    }
    return { overlays: found.count };
  },
};

/** Unless the page was drawn while scrolling, overlays cover only its first screen. */
async function drawPage(run: PageRun, areInMiddle: boolean, clock: StepClock) {
  if (run.dropsContent && areInMiddle) return stitchPage(run, { across: false, area: AREA }, clock);
  const { box } = await new Scroller(run).moveTo(0);
  const place = { top: 0, width: box.width, height: box.height, area: AREA };
  await savePicture(run, await drawClip(run.tab, box), place, clock.signal);
}
