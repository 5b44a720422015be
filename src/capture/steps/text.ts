import { callInFrame, closedRootsOf } from '../browser/frames';
import { gatherElements } from '../in-page/areas';
import { absentImages, findAbsentImages } from '../in-page/images';
import { readFrame } from '../in-page/read-frame';
import { showsPage, type Step } from '../run';

export const text: Step = {
  name: 'text',
  title: { zh: '提取文字', en: 'Save the text' },
  stage: 'recording',
  until: 0.97,
  when: (run) => showsPage(run) && run.frames.length > 0,
  async perform(run, { signal }) {
    for (const entry of run.frames) {
      const { frame } = entry;
      try {
        const closedRoots = entry.hasClosedRoots ? await closedRootsOf(frame) : [];
        const absent = await callInFrame(frame, findAbsentImages, [absentImages]);
        entry.facts = {
          ...(await callInFrame(frame, readFrame, [gatherElements, ...closedRoots])),
          absentImages: absent,
        };
      } catch (error) {
        if (frame.id === run.tab.mainFrame.id) throw error;
        run.warnings.add('frameNotPreserved', { url: frame.url });
      }
    }
    // Only the page's own words go in: a label of ours could be taken for one of them.
    const lists = run.lists.map(({ rows }) => rows.flatMap((row) => row.text || []).join('\n'));
    const texts = [...run.frames.map(({ facts }) => facts?.text), ...lists].filter(Boolean);
    const content = `${texts.join('\n\n')}\n`;
    await run.workspace.save({ name: 'text.txt', role: 'text', mediaType: 'text/plain' }, content, signal);
    if (run.log.commits !== (run.commitsWhenRecorded ?? run.log.commits)) run.warnings.add('pageChanged');
    return { characters: content.length - 1 };
  },
};
