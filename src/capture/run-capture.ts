import { openPage, type OpenPage } from './browser/open';
import type { BrowserPool } from './browser/pool';
import { extractedOf, nothingDerived } from './derived/derived';
import { Guard } from './guard';
import { BodyStore } from './network/bodies';
import { Recorder } from './network/recorder';
import { parseCaptureUrl } from './parse-url';
import { buildReport } from './report';
import { pushbackOf } from './review/pushback';
import { hasEvidence, isAlive, navigations, summarise, type Run } from './run';
import { runSteps } from './run-steps';
import { STEPS } from './steps';
import { untilAborted } from './time';
import type { CaptureRequest, CaptureResult, CaptureSettings, CaptureWarning } from './types';
import { CaptureFault, WarningList } from './warnings';
import { Workspace } from './workspace';

export const runCapture = (
  request: CaptureRequest,
  settings: CaptureSettings,
  pool: BrowserPool,
): Promise<CaptureResult> =>
  withRun(request, settings, pool, async (run) => {
    await runSteps(run, STEPS);
    if (request.signIn && isAlive(run)) await request.signIn.onUsed(await run.tab.page.context().cookies());
    return conclude(run);
  });

/** Opens a guarded page for `work`, and closes it afterwards. */
export async function withRun<Result>(
  request: CaptureRequest,
  settings: CaptureSettings,
  pool: BrowserPool,
  work: (run: Run) => Promise<Result>,
): Promise<Result | CaptureResult> {
  request.signal.throwIfAborted();
  request.onStage?.('preparing');
  const startedAt = new Date();
  const workspace = new Workspace(request.workDir);
  await workspace.open();

  const { maxBytes } = settings.limits;
  const guard = new Guard({ ...settings, maxBytes });
  const recorder = new Recorder(new BodyStore(workspace, maxBytes), (url) => guard.expect(url));
  let opening: Promise<OpenPage> | undefined;
  let page: OpenPage | undefined;
  try {
    const url = parseCaptureUrl(request.url);
    if (!settings.chromiumPath) throw new CaptureFault('noBrowser');
    opening = openPage(pool, {
      chromiumPath: settings.chromiumPath,
      guardUrl: await guard.listen(),
      recorder,
      device: request.device,
      signIn: request.signIn,
    });
    page = await untilAborted(opening, request.signal);

    const tools = { workspace, guard, recorder, tab: page.tab, log: page.log };
    const findings = {
      warnings: new WarningList(),
      steps: [],
      tiles: [],
      lists: [],
      frames: [],
      downloads: [],
    };
    const captureOther: Run['captureOther'] = (other, limits) => runCapture(other, limits, pool);
    const run: Run = {
      url,
      request,
      settings,
      startedAt,
      captureOther,
      derived: nothingDerived(),
      ...tools,
      ...findings,
    };
    return await work(run);
  } catch (error) {
    request.signal.throwIfAborted();
    if (error instanceof CaptureFault) return failed(startedAt, [error.warning]);
    throw error;
  } finally {
    recorder.stop();
    // An abort does not wait for a browser that is still starting.
    if (page) await page.close();
    else opening?.then((late) => late.close()).catch(() => undefined);
    guard.close();
    await workspace.removeScratch();
  }
}

async function conclude(run: Run): Promise<CaptureResult> {
  const { warnings, workspace, startedAt } = run;
  const hasContent = workspace.files.some(({ role }) => role !== 'archive');
  // The last defence against a silent gap: a capture with nothing to look at always says so.
  if (!hasContent && warnings.all.length === 0) {
    warnings.add('loadFailed', { url: run.url.href, reason: { zh: '没有内容', en: 'it gave no content' } });
  }
  const pushback = pushbackOf(run);
  if (!hasEvidence(run) || workspace.files.length === 0) {
    const networkSuspect = run.guard.recordFor(navigations(run).at(-1)?.url ?? '')?.networkSuspect;
    return { ...failed(startedAt, warnings.all), pushback, networkSuspect };
  }

  const outcome = warnings.all.length === 0 ? 'complete' : 'partial';
  const finishedAt = new Date();
  // A signed-in site may repeat the password in an address, a title or a dialog.
  const hidden = <Value>(value: Value) => run.request.signIn?.passwords.hideInAll(value) ?? value;
  // Copied here: a step that was given up on may still be running.
  const result = { startedAt, finishedAt, ...hidden({ warnings: [...warnings.all], ...summarise(run) }) };
  const report = `${JSON.stringify(hidden(buildReport(run, outcome, finishedAt)), null, 2)}\n`;
  const file = { name: 'report.json', role: 'report', mediaType: 'application/json' } as const;
  await workspace.save(file, report, run.request.signal);
  return {
    ...result,
    outcome,
    pushback,
    files: [...workspace.files],
    thumbnail: run.thumbnail,
    ...hidden({ extracted: extractedOf(run.derived) }),
  };
}

function failed(startedAt: Date, warnings: CaptureWarning[]): CaptureResult {
  return { outcome: 'failed', warnings: [...warnings], startedAt, finishedAt: new Date(), files: [] };
}
