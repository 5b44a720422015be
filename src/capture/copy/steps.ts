// A copy of the untouched page in one file, which any browser shows with no script and no request.
import escapeHtml from 'escape-html';
import sharp from 'sharp';
import type { Box, Part, Snapshot } from '../in-page/snapshot';
import { placeInTiles } from '../derived/place';
import type { Exchange } from '../network/exchange';
import type { PageRun, Step } from '../run/run';
import { dataUrl, Resources } from './resources';

const NAME = 'copy.html';
const POLICY =
  "default-src 'none'; img-src data:; font-src data:; style-src data: 'unsafe-inline'; frame-src data:; form-action 'none'";
const PREFACE = `<!-- 这是取证平台用存档内容重建的页面副本，不含脚本，链接已停用。它与截图不一致时，以截图为准。
The capturing platform rebuilt this copy of the page from the archive. It has no script, and its links are off. Where it differs from the screenshots, they count. -->`;

export const writeCopy: Step = {
  name: 'copy',
  title: { zh: '生成页面副本', en: 'Write a copy of the page' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: ({ frames }) => frames[0]?.snapshot !== undefined,
  async perform(run, { signal }) {
    const frames = run.frames.map(({ frame, snapshot }) => ({ id: frame.id, snapshot }));
    run.copy = await saveCopy({ ...run, frames }, run.recorder.exchanges, signal);
  },
};

interface Noted extends Pick<PageRun, 'workspace' | 'tiles'> {
  /** The main one first. */
  frames: { id: string; snapshot?: Snapshot }[];
}

export async function saveCopy(page: Noted, exchanges: readonly Exchange[], signal?: AbortSignal) {
  const resources = new Resources(exchanges);
  const html = await markupOf(page, page.frames[0]?.id ?? '', resources);
  await page.workspace.save({ name: NAME, role: 'copy', mediaType: 'text/html' }, html, signal);
  return { file: NAME, leftOut: resources.leftOut.size };
}

async function markupOf(
  page: Noted,
  frameId: string,
  resources: Resources,
  written = new Set<string>(),
): Promise<string> {
  const snapshot = page.frames.find(({ id }) => id === frameId)?.snapshot;
  // A frame has one holder. What a holder's device sent may claim otherwise.
  if (!snapshot || written.has(frameId)) return '';
  written.add(frameId);
  const isMain = frameId === page.frames[0]?.id;
  const pieces = [
    snapshot.isQuirky ? '' : '<!doctype html>',
    `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    // Links in a frame would otherwise resolve against the file around it.
    isMain ? PREFACE : '<base href="about:srcdoc">',
  ];
  for (const part of snapshot.parts) {
    if (typeof part === 'string') pieces.push(part);
    else if ('drawn' in part)
      pieces.push((isMain && (await cutOut(page, part.drawn, resources))) || 'data:,');
    else if ('frame' in part) {
      const markup = await markupOf(page, part.frame, resources, written);
      pieces.push(part.as === 'markup' ? escapeHtml(markup) : dataUrl('text/html', Buffer.from(markup)));
    } else pieces.push(inline(part, snapshot, resources));
  }
  return pieces.join('');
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
async function cutOut({ tiles, workspace }: Noted, box: Box, resources: Resources) {
  const place = placeInTiles(
    tiles.filter(({ state }) => !state),
    box,
  );
  if (!place) return undefined;
  const { file, x: left, y: top, width, height } = place;
  const png = await sharp(workspace.pathOf(file)).extract({ left, top, width, height }).png().toBuffer();
  return resources.reserve(png.length, `${file} ${left} ${top}`) ? dataUrl('image/png', png) : undefined;
}
