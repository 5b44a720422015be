import sharp from 'sharp';
import { fill, type Text } from '#rules/text';
import { callInFrame } from '../browser/frames';
import type { BrowserPool } from '../browser/pool';
import { GONE_STATUSES, showsOnlyPlaceholder } from '../classify/classify';
import { classifyRun } from '../classify/classify-run';
import { gatherElements } from '../in-page/areas';
import { readOutline } from '../in-page/outline';
import { readFrame } from '../in-page/read-frame';
import { drawClip } from '../pictures/draw';
import { reviewNavigation } from '../review/network';
import { mainExchange, showsPage, type Run } from '../run/run';
import { runSteps } from '../run/run-steps';
import { withRun } from '../run/with-run';
import type { CaptureSettings } from '../shared/settings';
import { withTimeLimit } from '../shared/time';
import { oneLine, reasonOf, warning } from '../shared/warnings';
import { openUrl, waitForPage } from '../steps/load';
import { scrollPage } from '../steps/scroll';
import { fieldLinesOf, labelsOf, readBlocks } from './in-page';
import { rebuild } from './rebuild';
import { replay } from './replay';
import type { Inspection, InspectRequest, Reading, WatchedPart } from './types';

const LIMITS = { timeoutMs: 60_000, maxBytes: 100 * 1024 ** 2, maxPixels: 10_000 };
const READ_MS = 20_000;
const PICTURE_HEIGHT = { page: 4000, part: 900 };

const TEXTS = {
  selector: {
    zh: '“{wrong}”不是有效的 CSS 选择器，请修改此监测。',
    en: '"{wrong}" is not a valid CSS selector. Edit the monitor.',
  },
  status: { zh: '网站返回了 HTTP {status}。', en: 'The site answered with HTTP {status}.' },
  wall: {
    zh: '网站显示的是登录页或人机验证，而不是网页本身。',
    en: 'The site showed a sign-in or a challenge in place of the page.',
  },
  error: {
    zh: '网站显示的是错误提示，而不是网页本身。',
    en: 'The site showed an error in place of the page.',
  },
  empty: { zh: '网站返回的页面没有文字。', en: 'The site sent a page without any text.' },
} satisfies Record<string, Text>;

async function pictureOf({ tab }: Run, top: number, limit: number) {
  const { viewport } = tab.device;
  const { cssContentSize, cssLayoutViewport } = await tab.session.send('Page.getLayoutMetrics');
  const y = Math.max(0, Math.round(top) - 200);
  const height = Math.min(limit, Math.max(viewport.height, Math.ceil(cssContentSize.height) - y));
  // A phone lays a desktop page out wider than its screen.
  const width = Math.max(viewport.width, cssLayoutViewport.clientWidth);
  return sharp(await drawClip(tab, { x: 0, y, width, height }))
    .jpeg({ quality: 70 })
    .toBuffer();
}

function failedRequests({ recorder, guard }: Run) {
  return recorder.exchanges.filter(
    ({ type = '', state, response, url }) =>
      ['Script', 'XHR', 'Fetch'].includes(type) &&
      (state === 'failed' || (response?.status ?? 0) >= 400 || guard.recordFor(url)?.fault),
  ).length;
}

/** A page's text may hold half of a surrogate pair, which the database refuses. */
function wellFormed({ blocks = [], scope = {} }: Partial<Reading>): Reading {
  const mend = (_key: string, value: unknown) =>
    typeof value === 'string' ? Buffer.from(value).toString() : value;
  return JSON.parse(JSON.stringify({ blocks, scope }, mend)) as Reading;
}

async function read(
  run: Run,
  { selector, ignoreSelectors, isVersion1, former, sealed }: InspectRequest,
): Promise<Inspection> {
  const status = mainExchange(run)?.response?.status ?? 0;
  const isGone = GONE_STATUSES.includes(status);
  const gone = { state: 'gone', title: '', text: '', blocks: [], failedRequests: 0 } satisfies Inspection;
  if (isGone && !showsPage(run)) return gone;
  if (status >= 400 && !isGone) return { problem: fill(TEXTS.status, { status }) };
  if (!isGone) reviewNavigation(run);
  const problem = run.warnings.all.find(({ code }) => code !== 'endlessScroll' && code !== 'neverSettled');
  if (problem || !showsPage(run)) return { problem: problem ?? TEXTS.empty };

  const facts = await callInFrame(run.tab.mainFrame, readFrame, [gatherElements]);
  const watched = { selector, ignoreSelectors, isVersion1 };
  const readPart = (part: WatchedPart) =>
    callInFrame(run.tab.mainFrame, readBlocks, [{ value: part }, { value: watched }, labelsOf, fieldLinesOf]);
  const found = await readPart(watched);
  if (found.wrong !== undefined) return { problem: fill(TEXTS.selector, { wrong: found.wrong }) };
  const seen = {
    title: oneLine(facts.title, 200),
    text: facts.text,
    picture: sealed ? undefined : await pictureOf(run, found.top, PICTURE_HEIGHT[selector ? 'part' : 'page']),
  };
  const page = classifyRun(run, [facts], await callInFrame(run.tab.mainFrame, readOutline));
  if (page === 'gone') return { ...gone, ...seen };

  // If the watched part is shown, the page is no wall and no error, whatever else it shows.
  const isPartShown = selector !== '' && found.blocks.length > 0;
  if (!isPartShown && (page === 'signIn' || page === 'challenge')) return { problem: TEXTS.wall };
  if (!isPartShown && page === 'error') return { problem: TEXTS.error };
  if (!facts.text.trim() || showsOnlyPlaceholder(facts.text)) return { problem: TEXTS.empty };
  return {
    ...seen,
    blocks: wellFormed(found).blocks,
    former: former && wellFormed(await readPart(former)),
    state: selector && !isPartShown ? 'partMissing' : 'shown',
    failedRequests: failedRequests(run),
  };
}

export async function inspect(
  request: InspectRequest,
  settings: CaptureSettings,
  pool: BrowserPool,
): Promise<Inspection> {
  const limits = {
    ...settings.limits,
    ...LIMITS,
    timeoutMs: Math.min(LIMITS.timeoutMs, settings.limits.timeoutMs),
  };
  const requestedBy = { id: '', name: '' };
  const result = await withRun(
    { ...request, requestedBy },
    { ...settings, limits },
    pool,
    async (run): Promise<Inspection> => {
      if (request.archived) return rebuild(run, request.archived);
      await runSteps(run, request.sealed ? [replay(request.sealed)] : [openUrl, waitForPage, scrollPage]);
      try {
        return await withTimeLimit(READ_MS, () => read(run, request), request.signal);
      } catch (error) {
        request.signal.throwIfAborted();
        return { problem: warning('loadFailed', { url: request.url, reason: reasonOf(error) }) };
      }
    },
  );
  const outcome = 'warnings' in result ? { problem: result.warnings[0] ?? TEXTS.empty } : result;
  return 'problem' in outcome ? { problem: { zh: outcome.problem.zh, en: outcome.problem.en } } : outcome;
}
