import { showsOnlyPlaceholder } from '../classify/classify';
import { classifyRecorded } from '../classify/classify-run';
import { hasWholeFile, hopsFrom, withoutFragment } from '../network/exchange';
import { hasEvidence, type PageRun, type Step } from '../run/run';
import { reviewNetwork } from './network';
import { reviewUnopened } from './unopened';

const WARNINGS = {
  signIn: 'loginWall',
  challenge: 'botChallenge',
  paywall: 'paywall',
  appOnly: 'appOnly',
} as const;
const NO_CONTENT = ['blankPage', 'stillLoading'];

/** Adds a warning for everything that makes the capture less than complete. */
export const checkForGaps: Step = {
  name: 'review',
  title: { zh: '检查完整性', en: 'Check for gaps' },
  stage: 'archiving',
  endsBy: 'ownLimit',
  perform(run) {
    // `collectResponses` may have timed out before it stopped the recorder.
    run.recorder.stop();
    reviewNetwork(run);
    reviewContent(run);
  },
};

export function reviewContent(run: PageRun): void {
  reviewKind(run);
  reviewPage(run);
  reviewUnopened(run);
  const isEmpty =
    run.workspace.files.length === 0 || run.warnings.all.some(({ code }) => NO_CONTENT.includes(code));
  if (run.page === 'content' && isEmpty) run.page = 'error';
}

/** A page that is gone gets no warning: it is whole evidence of the take-down. */
function reviewKind(run: PageRun): void {
  const page = (run.page = classifyRecorded(run));
  if (page === 'content' || page === 'gone') return;
  if (page !== 'error') run.warnings.add(WARNINGS[page]);
  else if (!run.warnings.all.some(({ code }) => code === 'httpError')) run.warnings.add('errorPage');
}

function reviewPage(run: PageRun): void {
  const { log, warnings } = run;
  if (log.scheduledRefresh) warnings.add('pendingRedirect', log.scheduledRefresh);
  const leavesAfterMs = run.settled?.leavesAfterMs;
  if (leavesAfterMs) warnings.add('pendingScriptRedirect', { seconds: Math.round(leavesAfterMs / 1000) });
  for (const url of log.popups) warnings.add('popupNotPreserved', { url });

  const frames = run.frames.flatMap(({ facts }) => facts ?? []);
  const [main] = frames;
  const text = frames.map((frame) => frame.text).join('\n');
  const hasVideo = run.workspace.files.some(
    ({ role, mediaType }) => role === 'video' || mediaType.startsWith('video/'),
  );
  if (run.request.type === 'video' && !hasVideo && hasEvidence(run)) warnings.add('noVideo');
  if (!main) return;
  const isEmpty = !text.trim() && !frames.some(({ hasPicture }) => hasPicture);
  // An inner area, or a blank mask, may have the content behind its first view.
  if (isEmpty || (run.looksBlank && run.tiles.every(({ area }) => !area))) warnings.add('blankPage');
  if (showsOnlyPlaceholder(text)) warnings.add('stillLoading');

  // Pictures that were asked for are judged with the other requests.
  const requested = new Set(
    run.recorder.exchanges.filter(({ state }) => state !== 'cancelled').map(({ url }) => url),
  );
  const images = frames
    .flatMap((frame) => frame.absentImages)
    .filter((url) => !requested.has(withoutFragment(url)));
  if (images[0]) {
    const reason = { zh: '页面没有加载这张图片', en: 'the page never loaded this picture' };
    warnings.add('missingResources', { count: images.length, url: images[0], reason });
  }

  const played = run.recorder.exchanges
    .filter(({ type, byPlatform }) => type === 'Media' && !byPlatform)
    .map(({ url }) => url);
  const media = new Set([...frames.flatMap((frame) => frame.media), ...played].map(withoutFragment));
  const lost = [...media].filter((url) => !run.derived.handledMedia.has(url) && !isPreserved(run, url));
  if (lost[0]) warnings.add('mediaNotPreserved', { count: lost.length, url: lost[0] });
  if (frames.some(({ hasEmptyPlayer }) => hasEmptyPlayer)) warnings.add('emptyPlayer');
}

function isPreserved({ recorder }: PageRun, url: string): boolean {
  if (url.startsWith('data:') || url === 'about:blank') return true;
  return hopsFrom(recorder.exchanges, url).some(hasWholeFile);
}
