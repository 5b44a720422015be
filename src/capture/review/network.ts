import { fill, type Text } from '#rules/text';
import { GONE_STATUSES } from '../classify/classify';
import {
  certificateValidated,
  header,
  isBackgroundRequest,
  isEventStream,
  isUnshownError,
  type Exchange,
} from '../network/exchange';
import type { CaptureResult } from '../run/request';
import { mainExchange, navigations, showsPage, type PageRun, type Run } from '../run/run';

const NO_PAGE_TEXTS = {
  empty: {
    zh: '网站答复了 HTTP {status}，没有附带任何内容，因此没有截图。答复的状态和响应头已保存。',
    en: 'The site answered with HTTP {status} and no content, so there is no screenshot. The status and headers are preserved.',
  },
  unshown: {
    zh: '网站答复了 HTTP {status}，其内容浏览器无法显示，因此没有截图。这一答复已保存在网页存档中。',
    en: 'The site answered with HTTP {status} and content that a browser does not show, so there is no screenshot. The answer is in the web archive.',
  },
  unread: {
    zh: '网站答复了 HTTP {status}，浏览器没有读到其内容，因此没有截图。只保存了答复的状态和响应头。',
    en: 'The site answered with HTTP {status}, and the browser read no content, so there is no screenshot. Only the status and headers are preserved.',
  },
} satisfies Record<string, Text>;

export function reviewNetwork(run: Run): void {
  const { guard, recorder, warnings } = run;
  if (guard.overLimit || recorder.bodies.overLimit) {
    warnings.add('byteLimit', { bytes: run.settings.limits.maxBytes });
  }
  if (recorder.overflowed || run.log.overflowed) warnings.add('countLimit');
  reviewNavigation(run);
  reviewResources(run);

  for (const { fault } of guard.hosts.values()) {
    // Other faults of a host matter only if they cost the page a resource, which is flagged above.
    if (fault?.code === 'addressRefused' || fault?.code === 'fakeAddress') warnings.push(fault);
  }
  for (const exchange of recorder.exchanges) {
    if (certificateValidated(exchange) === false && !isBackgroundRequest(exchange)) {
      warnings.add('badCertificate', { host: new URL(exchange.url).host });
    }
  }
  for (const url of run.sockets.overflowed) warnings.add('socketNotPreserved', { url });
}

export function reviewStatus(run: PageRun) {
  const status = mainExchange(run)?.response?.status ?? 0;
  if (status >= 400 && !GONE_STATUSES.includes(status)) run.warnings.add('httpError', { status });
}

export function reviewNavigation(run: Run) {
  const { warnings, guard } = run;
  reviewStatus(run);

  const last = navigations(run).at(-1);
  if (!last || guard.overLimit) return;
  // With no body to show, the browser draws an error page of its own. That is not the site's.
  const { response, body } = last;
  if (
    response &&
    body &&
    (body.bytes === 0 || isUnshownError(last)) &&
    !showsPage(run) &&
    run.downloads.length === 0
  ) {
    const text = NO_PAGE_TEXTS[body.truncated ? 'unread' : body.bytes === 0 ? 'empty' : 'unshown'];
    warnings.push({ code: 'blankPage', ...fill(text, { status: response.status }) });
  } else if (last.error?.includes('TOO_MANY_REDIRECTS')) {
    warnings.add('redirectLoop', { url: last.url });
  } else if (last.state === 'failed') {
    const fault = guard.recordFor(last.url)?.fault;
    if (fault) warnings.push(fault);
    else warnings.add('loadFailed', { url: last.url, reason: last.error ?? '' });
  }
}

export function reviewResources(run: PageRun) {
  const chain = new Set(navigations(run));
  const wanted = run.recorder.exchanges.filter(
    (exchange) =>
      !isBackgroundRequest(exchange) && !isTracker(run, exchange) && !isHandledAsMedia(run, exchange),
  );
  const archived = new Set(
    wanted.filter(({ body, response }) => body && (response?.status ?? 0) < 400).map(keyOf),
  );

  // A request that failed once and succeeded another time is not missing.
  const missing = wanted.filter(
    (each) => !chain.has(each) && whyMissing(run, each) && !archived.has(keyOf(each)),
  );
  const [firstMissing] = missing;
  if (firstMissing) {
    const values = { count: new Set(missing.map(keyOf)).size, url: firstMissing.url };
    run.warnings.add('missingResources', { ...values, reason: whyMissing(run, firstMissing) ?? '' });
  }

  const unsaved = wanted.filter((each) => {
    if (!each.response || each.body || each.type === 'Media' || missing.includes(each)) return false;
    if (each.fromCache) return !archived.has(keyOf(each));
    // A page that was cut short is still shown, in part.
    const wasShown = each.loaderId === run.log.shown?.loaderId && chain.has(each) && showsPage(run);
    return each.state === 'finished' || (each.state !== 'redirected' && (wasShown || each.received > 0));
  });
  if (unsaved[0]) run.warnings.add('notArchived', { count: unsaved.length, url: unsaved[0].url });
}

/** A picture of one pixel, or a GIF that carries several values and is not on the page. */
function isTracker({ frames }: PageRun, { type, url }: Exchange): boolean {
  if (type !== 'Image') return false;
  const isAmong = (kind: 'pictures' | 'pixels') => frames.some(({ facts }) => facts?.[kind].includes(url));
  return isAmong('pixels') || (/\.gif\?[^&]*&/.test(url) && !isAmong('pictures'));
}

const isHandledAsMedia = ({ derived }: PageRun, { url, byPlatform }: Exchange) =>
  byPlatform === true || derived.handledMedia.has(url);

const keyOf = ({ method, url, requestBody }: Exchange) =>
  `${method} ${url} ${requestBody?.toString('base64')}`;

function whyMissing({ log }: PageRun, exchange: Exchange) {
  const { state, response, error, body, type } = exchange;
  if (response && response.status >= 400) return `HTTP ${response.status}`;
  if (state === 'failed') return error;
  // A page may drop a picture or a query that it no longer wants, but not its own styles and scripts.
  const isNeeded = ['Stylesheet', 'Script'].includes(type) && exchange.loaderId === log.shown?.loaderId;
  if (state === 'cancelled' && isNeeded && !body) return error;
  // Streams stay open by design, and media is judged by what the page's players hold.
  if (state !== 'open' || body || isEventStream(exchange) || type === 'Media') return undefined;
  if (exchange.isPoll) return undefined;
  return { zh: '取证结束时仍未完成', en: 'still under way when the capture ended' };
}

/** `Retry-After` is a number of seconds or a date. */
function retryAfterSeconds(value: string | undefined, now: number): number | undefined {
  if (value === undefined) return undefined;
  if (/^\s*\d+\s*$/.test(value)) return Number(value);
  const date = value.includes('GMT') ? Date.parse(value) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, Math.ceil((date - now) / 1000));
}

/** Whether the site, as opposed to another that its page uses, asked for fewer requests. */
export function rateLimitOf(run: Run): CaptureResult['rateLimit'] {
  const main = mainExchange(run);
  if (!main) return undefined;
  const { host } = new URL(main.url);
  const refusal = run.recorder.exchanges.findLast(({ url, response }) => {
    const isBusy = response?.status === 503 && header(response.headers, 'retry-after') !== undefined;
    return (isBusy || response?.status === 429) && new URL(url).host === host;
  });
  if (!refusal && !run.warnings.all.some(({ code }) => code === 'botChallenge')) return undefined;
  const seconds = retryAfterSeconds(header((refusal ?? main).response?.headers, 'retry-after'), Date.now());
  return seconds === undefined ? {} : { retryAfterSeconds: seconds };
}
