import { serialiseFrame } from '../browser/frames';
import { allFrames, MAX_FRAMES } from '../browser/tab';
import { showsPage, type Step } from '../run';
import { reasonOf } from '../warnings';
import { numbered } from '../workspace';

/** A byte order mark outranks any charset that the page declares, so the markup can stay as it was. */
const BOM = '\uFEFF';
const ROWS_PREFACE = `<!-- 页面从未同时包含以下各行。取证平台在滚动时逐行保存，并按顺序排列。
The page never held these rows at once. The capturing platform saved each while it was in view, and put them in order. -->`;

export const dom: Step = {
  name: 'dom',
  title: { zh: '保存网页结构', en: 'Save the DOM' },
  stage: 'recording',
  until: 0.94,
  when: showsPage,
  async perform(run, { signal }) {
    const lost = (url: string) => run.warnings.add('frameNotPreserved', { url });
    const frames = await allFrames(run.tab, (error) => lost(`(${reasonOf(error)})`));
    if (frames.length > MAX_FRAMES) run.warnings.add('countLimit');

    for (const frame of frames.slice(0, MAX_FRAMES)) {
      const html = await serialiseFrame(frame).catch((error: unknown) => {
        if (frame.id === run.tab.mainFrame.id) throw error;
        lost(frame.url);
      });
      if (html === undefined) continue;
      const name = numbered('dom', run.frames.length, 'html');
      await run.workspace.save({ name, role: 'dom', mediaType: 'text/html' }, BOM + html, signal);
      run.frames.push({ frame, file: name, hasClosedRoots: html.includes('shadowrootmode="closed"') });
    }
    for (const [index, list] of run.lists.entries()) {
      const name = numbered('rows', index, 'html');
      const html = [BOM + ROWS_PREFACE, ...list.rows.map((row) => row.html)].join('\n');
      await run.workspace.save({ name, role: 'dom', mediaType: 'text/html' }, html, signal);
      list.file = name;
    }
    return { frames: run.frames.length };
  },
};
