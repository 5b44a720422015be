import { callInFrame, closedRootsOf, holderOf } from '../browser/frames';
import { takeSnapshot } from '../in-page/snapshot';
import { showsPage, type PageRun, type Step } from '../run/run';

export const snapshotFrames: Step<PageRun> = {
  name: 'snapshot',
  title: { zh: '记录页面的显示状态', en: 'Note the page as it shows' },
  stage: 'recording',
  endsBy: 0.98,
  when: (run) => showsPage(run) && run.frames.length > 0,
  async perform(run) {
    // The browser's PDF viewer is not the site's, and its picture comes from the screenshot.
    const entries = run.frames.filter(({ facts }) => facts && !facts.isViewer);
    const frames = entries.map(({ frame }) => frame);
    for (const entry of entries) {
      const { frame, hasClosedRoots } = entry;
      try {
        const children = frames.filter(({ parentId }) => parentId === frame.id);
        const found = await Promise.all(children.map((child) => holderOf(child, frames)));
        const ids = children.filter((_, index) => found[index]).map(({ id }) => id);
        const nodes = [
          ...found.flatMap((holder) => holder ?? []),
          ...(hasClosedRoots ? await closedRootsOf(frame) : []),
        ];
        entry.snapshot = await callInFrame(frame, takeSnapshot, [{ value: ids }, ...nodes]);
      } catch (error) {
        // A frame that has gone since its DOM was saved shows as in the screenshot.
        if (!frame.parentId) throw error;
      }
    }
  },
};
