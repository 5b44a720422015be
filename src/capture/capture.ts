import type { BrowserPool } from './browser/pool';
import { snapshotFrames } from './copy/snapshot';
import { writeCopy } from './copy/steps';
import { extractedOf } from './derived/derived';
import { shownValuesOf } from './derived/readings';
import { saveDocuments } from './media/documents';
import { findMedia, playThrough, saveMedia, startPlayback } from './media/steps';
import { digestsOf } from './network/digests';
import { captureFollowingPages } from './opening/following-pages';
import { openControls } from './opening/open-controls';
import { readPost } from './post/read-post';
import { buildReport } from './report';
import { rateLimitOf } from './review/network';
import { checkForGaps } from './review/review';
import type { CaptureRequest, CaptureResult } from './run/request';
import { hasEvidence, isAlive, navigations, summarisePage, type Run } from './run/run';
import { runSteps } from './run/run-steps';
import type { CapturePage } from './run/sub-capture';
import { failedResult, withRun } from './run/with-run';
import type { CaptureSettings } from './shared/settings';
import { captureShopPages } from './shop/follow-links';
import { readShop, readShopDetails } from './shop/read-shop';
import { drawScrollAreas } from './steps/areas';
import { printPdf, saveDom, saveText } from './steps/content';
import { saveDownloads } from './steps/download';
import { saveSocketMessages, writeArchive } from './steps/finish';
import { checkCleanliness, openUrl, waitForPage } from './steps/load';
import { drawBehindOverlays } from './steps/overlays';
import { saveReadings } from './steps/readings';
import { collectResponses } from './steps/responses';
import { scrollPage } from './steps/scroll';
import { withholdPasswords } from './steps/secrets';
import { takeScreenshotsAndThumbnail } from './steps/thumbnail';

/** Captures one page. Each step runs if it applies, also after an earlier one has failed. */
export function runCapture(
  request: CaptureRequest,
  settings: CaptureSettings,
  pool: BrowserPool,
): Promise<CaptureResult> {
  const captureAnother: CapturePage = (another, narrowed) => runCapture(another, narrowed, pool);
  const steps = [
    // Load the page.
    checkCleanliness,
    openUrl,
    waitForPage,
    startPlayback,
    scrollPage,
    // Record what it shows.
    takeScreenshotsAndThumbnail,
    drawScrollAreas,
    drawBehindOverlays,
    saveDom,
    saveText,
    snapshotFrames,
    readShop,
    readPost,
    findMedia,
    printPdf,
    playThrough,
    // Open what a reader opens.
    openControls,
    // Collect what it loads and links to.
    collectResponses,
    saveDownloads,
    saveDocuments,
    saveMedia,
    captureShopPages(captureAnother),
    captureFollowingPages(captureAnother),
    // Check and archive it.
    readShopDetails,
    saveReadings,
    checkForGaps,
    withholdPasswords,
    saveSocketMessages,
    writeArchive,
    writeCopy,
  ];
  return withRun(request, settings, pool, async (run) => {
    await runSteps(run, steps);
    if (request.signIn && isAlive(run)) await request.signIn.onUsed(await run.tab.page.context().cookies());
    return buildResult(run);
  });
}

async function buildResult(run: Run): Promise<CaptureResult> {
  const { warnings, workspace, startedAt } = run;
  const hasContent = workspace.files.some(({ role }) => role !== 'archive');
  // A capture with no content must never count as complete.
  if (!hasContent && warnings.all.length === 0) {
    warnings.add('loadFailed', { url: run.url.href, reason: { zh: '没有内容', en: 'it gave no content' } });
  }
  const rateLimit = rateLimitOf(run);
  if (!hasEvidence(run) || workspace.files.length === 0) {
    const networkSuspect = run.guard.recordFor(navigations(run).at(-1)?.url ?? '')?.networkSuspect;
    return { ...failedResult(startedAt, warnings.all), rateLimit, networkSuspect };
  }

  const outcome = warnings.all.length === 0 ? 'complete' : 'partial';
  const finishedAt = new Date();
  // A signed-in site may repeat the password in an address, a title or a dialog.
  const hidden = <Value>(value: Value) => run.request.signIn?.passwords.hideInAll(value) ?? value;
  // Copied here: a step that timed out may still be running.
  const result = { startedAt, finishedAt, ...hidden({ warnings: [...warnings.all], ...summarisePage(run) }) };
  await workspace.saveJson('report', hidden(buildReport(run, outcome, finishedAt)), run.request.signal);
  return {
    ...result,
    outcome,
    rateLimit,
    files: [...workspace.files],
    pictures: [...run.tiles],
    thumbnail: run.thumbnail,
    ...(run.request.forComparison && {
      shown: {
        ...shownValuesOf(run.derived.readings),
        pictures: await digestsOf(run.recorder.exchanges.filter(({ type }) => type === 'Image')),
      },
    }),
    ...hidden({ extracted: extractedOf(run.derived) }),
  };
}
