import { readFile } from 'node:fs/promises';
import { describeControl } from '#rules/capture-actions';
import { withoutFragment } from '../network/exchange';
import { bytesLeft, type Run, type Step } from '../run/run';
import type { FollowingPage } from '../run/request';
import { adoptFile, adoptFiles, captureInTime, type CapturePage } from '../run/sub-capture';
import { numbered } from '../shared/files';
import { addState, pixelsLeft } from './save-state';
import { linkMayAct } from './words';

const MAX_PAGES = 10;

/** Captures the following pages of a paged article, and tabs that are links, each in a context of its own. */
export const captureFollowingPages = (capture: CapturePage): Step => ({
  name: 'followingPages',
  title: { zh: '保存后续页面', en: 'Preserve the following pages' },
  stage: 'recording',
  endsBy: 'ownLimit',
  when: ({ followingPages }) => followingPages.length > 0,
  async perform(run, { signal }) {
    const { request, followingPages } = run;
    if (request.onFollowingPages) return request.onFollowingPages(followingPages);
    const visited = new Set([run.url.href, run.log.shown?.url ?? ''].map(withoutFragment));
    let count = 0;
    // Each page adds its own next page to the list.
    for (const page of followingPages) {
      if (visited.has(withoutFragment(page.url))) continue;
      visited.add(withoutFragment(page.url));
      const reason =
        count >= MAX_PAGES || bytesLeft(run) <= 0 || pixelsLeft(run) <= 0
          ? 'limit'
          : await follow(run, page, ++count, capture, signal);
      if (reason) run.unopened.push({ kind: page.kind, label: page.label, reason });
    }
    return { pages: count };
  },
});

/** Gives the reason why the page is missing, if it is. */
async function follow(
  run: Run,
  { kind, label, url }: FollowingPage,
  number: number,
  capture: CapturePage,
  signal: AbortSignal,
) {
  const [from, to] = [new URL(run.log.shown?.url ?? run.url), new URL(url)];
  if (to.origin !== from.origin) return 'leaves';
  if (linkMayAct(from, to)) return 'mayAct';
  const at = new Date().toISOString();
  run.log.addAction('followingPage', url);
  const onFollowingPages = (pages: FollowingPage[]) =>
    void run.followingPages.push(...pages.filter((page) => page.kind === 'nextPage'));
  const result = await captureInTime(run, url, capture, { signal, open: true, onFollowingPages });
  if (!result) return 'limit';

  // Its pictures and text are this capture's content. The rest stays together, under a prefix.
  const firstTile = run.tiles.length;
  for (const file of result.files) {
    const place = result.pictures?.find((picture) => picture.file === file.name);
    if (!place) continue;
    const name = numbered('screenshot', run.tiles.length, 'png');
    await adoptFile(run, { ...file, name });
    run.tiles.push({ ...place, file: name });
  }
  const texts = result.files.filter(({ role }) => role === 'text');
  const text = (await Promise.all(texts.map(({ location }) => readFile(location, 'utf8'))))
    .join('\n')
    .trimEnd();
  await adoptFiles(
    run,
    result.files.filter(({ role }) => role !== 'screenshot' && role !== 'text'),
    `page-${number + 1}`,
  );
  if (text || run.tiles.length > firstTile)
    await addState(run, { kind, control: label, at, url }, firstTile, text, signal);

  const { page = 'error', warnings } = result;
  if (page !== 'content') return page === 'gone' || page === 'error' ? 'noAnswer' : 'signIn';
  if (warnings[0])
    run.warnings.add('linkedPartial', { page: describeControl(kind, label), reason: warnings[0] });
  return undefined;
}
