import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path/posix';
import { attempt } from '#rules/attempt';
import { callInFrame } from '../browser/frames';
import { hasWholeFile, isBackgroundRequest, withoutFragment } from '../network/exchange';
import { addDownload } from '../run/downloads';
import { navigations, showsPage, summarisePage, type Run, type Step } from '../run/run';
import { untilAborted } from '../shared/time';
import { oneLine } from '../shared/warnings';
import { Fetcher } from './fetcher';
import { readBlob } from './in-page';
import { reasonFor } from './save';
import { headOf } from './source';
import { MediaFault } from './types';

const PDF = 'application/pdf';
const MAX_DOCUMENTS = 10;
const MAX_MS = 5 * 60_000;
const NOT_A_PDF = { zh: '返回的不是 PDF 文件', en: 'what came is not a PDF' };

/** The PDFs that the page shows, in the browser's viewer or in one of its own. */
function documentsOf(run: Run): string[] {
  const chain = new Set(navigations(run));
  const loaded = run.recorder.exchanges.filter((exchange) => {
    const { response, url } = exchange;
    const isPdf =
      response?.mimeType === PDF ||
      (/octet-stream/.test(response?.mimeType ?? '') && /\.pdf($|\?)/i.test(url));
    return isPdf && (response?.status ?? 0) < 300 && !chain.has(exchange) && !isBackgroundRequest(exchange);
  });
  const shown = run.frames.flatMap(({ facts }) => facts?.documents ?? []);
  const urls = new Set([...loaded.map(({ url }) => url), ...shown].map(withoutFragment));
  return [...urls].filter((url) => !run.downloads.some((download) => download.url === url));
}

/** A viewer shows a page or two at a time, so the file itself is kept. */
export const saveDocuments: Step = {
  name: 'documents',
  title: { zh: '保存内嵌的 PDF', en: 'Preserve embedded PDFs' },
  stage: 'recording',
  endsBy: 'ownLimit',
  when: (run) => showsPage(run) && documentsOf(run).length > 0,
  async perform(run, { signal }) {
    const urls = documentsOf(run);
    if (urls.length > MAX_DOCUMENTS) run.warnings.add('countLimit');
    const limit = AbortSignal.any([signal, AbortSignal.timeout(MAX_MS)]);
    const fetcher = new Fetcher(run, limit, summarisePage(run).finalUrl ?? '');
    // A script often loads the file, and hands the same bytes to the viewer.
    const digests = new Set<string>();
    for (const url of urls.slice(0, MAX_DOCUMENTS)) {
      run.derived.handledMedia.add(url);
      try {
        const path = await obtain(run, fetcher, url, limit);
        if (!(await headOf({ path })).includes('%PDF-')) throw new MediaFault(NOT_A_PDF);
        const digest = await digestOf(path);
        if (digests.has(digest)) continue;
        digests.add(digest);
        await addDownload(run, path, { url, originalName: nameOf(url), mediaType: PDF, embedded: true });
      } catch (error) {
        run.warnings.add('downloadFailed', { name: nameOf(url), reason: reasonFor(run, error) });
      }
    }
    return { files: digests.size };
  },
};

async function obtain(run: Run, fetcher: Fetcher, url: string, signal: AbortSignal): Promise<string> {
  if (url.startsWith('http')) {
    // One that came by POST cannot be asked for again.
    const loaded = run.recorder.exchanges.findLast((each) => each.url === url && hasWholeFile(each))?.body;
    const { path, cut } = loaded ? { ...loaded, cut: undefined } : await fetcher.get(url);
    if (cut) throw cut;
    return path;
  }
  const { frame = run.tab.mainFrame } = run.frames.find(({ facts }) => facts?.documents.includes(url)) ?? {};
  const path = run.workspace.newScratchPath();
  await writeFile(path, await untilAborted(callInFrame(frame, readBlob, [{ value: url }]), signal), 'base64');
  return path;
}

async function digestOf(path: string) {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

function nameOf(url: string): string {
  const last = url.startsWith('http') ? basename(new URL(url).pathname) : '';
  const stem = oneLine(attempt(() => decodeURIComponent(last)) ?? last, 200).replace(/\.pdf$/i, '');
  return `${stem || 'document'}.pdf`;
}
