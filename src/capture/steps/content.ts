import { callInFrame, closedRootsOf, serialiseFrame } from '../browser/frames';
import { allFrames, MAX_FRAMES } from '../browser/tab';
import { gatherElements } from '../in-page/areas';
import { absentImages, findAbsentImages } from '../in-page/images';
import { readOutline } from '../in-page/outline';
import { readFrame } from '../in-page/read-frame';
import { showsPage, type PageRun, type Step } from '../run/run';
import { reasonOf } from '../shared/warnings';
import { numbered } from '../shared/files';

/** A byte order mark outranks any charset that the page declares, so the markup can stay as it was. */
const BOM = '\uFEFF';
const ROWS_PREFACE = `<!-- 页面从未同时包含以下各行。取证平台在滚动时逐行保存，并按顺序排列。
The page never held these rows at once. The capturing platform saved each while it was in view, and put them in order. -->`;

export const saveDom: Step<PageRun> = {
  name: 'dom',
  title: { zh: '保存网页结构', en: 'Save the DOM' },
  stage: 'recording',
  endsBy: 0.94,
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

export const saveText: Step<PageRun> = {
  name: 'text',
  title: { zh: '提取文字', en: 'Save the text' },
  stage: 'recording',
  endsBy: 0.97,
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
    run.outline = await callInFrame(run.tab.mainFrame, readOutline);
    // Only the page's own words go in: a label of ours could be taken for one of them.
    const lists = run.lists.map(({ rows }) => rows.flatMap((row) => row.text || []).join('\n'));
    const texts = [...run.frames.map(({ facts }) => facts?.text), ...lists].filter(Boolean);
    const content = `${texts.join('\n\n')}\n`;
    await run.workspace.save({ name: 'text.txt', role: 'text', mediaType: 'text/plain' }, content, signal);
    if (run.log.commits !== (run.commitsWhenRecorded ?? run.log.commits)) run.warnings.add('pageChanged');
    return { characters: content.length - 1 };
  },
};

export const printPdf: Step = {
  name: 'print',
  title: { zh: '打印为 PDF', en: 'Print to PDF' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) => run.request.print === true && showsPage(run),
  async perform({ tab, log, workspace }, { signal }) {
    log.addAction('print', "To A4, with the page's own print styles, after it had been recorded");
    const margin = { top: '15mm', bottom: '15mm', left: '10mm', right: '10mm' };
    // The browser's header and footer give the date, title, address and page number.
    const pdf = await tab.page.pdf({
      format: 'A4',
      printBackground: true,
      displayHeaderFooter: true,
      margin,
    });
    await workspace.save({ name: 'print.pdf', role: 'print', mediaType: 'application/pdf' }, pdf, signal);
    return { bytes: pdf.length };
  },
};
