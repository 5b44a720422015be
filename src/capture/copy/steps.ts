// A copy of the untouched page in one file, which any browser shows with no script and no request.
import escapeHtml from 'escape-html';
import sharp from 'sharp';
import { callInFrame, closedRootsOf, holderOf } from '../browser/frames';
import { takeSnapshot, type Box, type Part, type Snapshot } from '../in-page/snapshot';
import { placeInTiles } from '../derived/place';
import { showsPage, type Run, type Step } from '../run/run';
import { dataUrl, Resources } from './resources';

const NAME = 'copy.html';
const POLICY =
  "default-src 'none'; img-src data:; font-src data:; style-src data: 'unsafe-inline'; frame-src data:; form-action 'none'";
const PREFACE = `<!-- 这是取证平台用存档内容重建的页面副本，不含脚本，链接已停用。它与截图不一致时，以截图为准。
The capturing platform rebuilt this copy of the page from the archive. It has no script, and its links are off. Where it differs from the screenshots, they count. -->`;

export const snapshotFrames: Step = {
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

export const writeCopy: Step = {
  name: 'copy',
  title: { zh: '生成页面副本', en: 'Write a copy of the page' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: ({ frames }) => frames[0]?.snapshot !== undefined,
  async perform(run, { signal }) {
    const resources = new Resources(run.recorder.exchanges);
    const html = await markupOf(run, run.tab.mainFrame.id, resources);
    await run.workspace.save({ name: NAME, role: 'copy', mediaType: 'text/html' }, html, signal);
    run.copy = { file: NAME, leftOut: resources.leftOut.size };
  },
};

async function markupOf(run: Run, frameId: string, resources: Resources): Promise<string> {
  const snapshot = run.frames.find(({ frame }) => frame.id === frameId)?.snapshot;
  if (!snapshot) return '';
  const isMain = frameId === run.tab.mainFrame.id;
  const written = [
    snapshot.isQuirky ? '' : '<!doctype html>',
    `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    // Links in a frame would otherwise resolve against the file around it.
    isMain ? PREFACE : '<base href="about:srcdoc">',
  ];
  for (const part of snapshot.parts) {
    if (typeof part === 'string') written.push(part);
    else if ('drawn' in part)
      written.push((isMain && (await cutOut(run, part.drawn, resources))) || 'data:,');
    else if ('frame' in part) {
      const markup = await markupOf(run, part.frame, resources);
      written.push(part.as === 'markup' ? escapeHtml(markup) : dataUrl('text/html', Buffer.from(markup)));
    } else written.push(inline(part, snapshot, resources));
  }
  return written.join('');
}

function inline(
  part: Extract<Part, { file: string } | { sheet: string } | { css: string }>,
  { baseUrl, charset }: Snapshot,
  resources: Resources,
): string {
  if ('file' in part) return resources.file(part.file, baseUrl);
  const css =
    'sheet' in part ? resources.sheet(part.sheet, charset) : resources.css(part.css, baseUrl, charset);
  // No style may close its own element. A `<` that is not before a name is a comparison in a query.
  return 'inAttribute' in part ? escapeHtml(css) : css.replace(/<(?=[a-z/!?])/gi, '\\3c ');
}

/** The part of the untouched page's screenshot that shows a video, a plug-in or a canvas that cannot be read. */
async function cutOut({ tiles, workspace }: Run, box: Box, resources: Resources) {
  const place = placeInTiles(
    tiles.filter(({ state }) => !state),
    box,
  );
  if (!place) return undefined;
  const { file, x: left, y: top, width, height } = place;
  const png = await sharp(workspace.pathOf(file)).extract({ left, top, width, height }).png().toBuffer();
  return resources.reserve(png.length, `${file} ${left} ${top}`) ? dataUrl('image/png', png) : undefined;
}
