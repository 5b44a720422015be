import { openPage, type OpenPage } from '../browser/open';
import type { BrowserPool } from '../browser/pool';
import type { Session } from '../browser/sessions';
import { Guard } from '../guard/guard';
import { parseCaptureUrl } from '../guard/policy';
import { BodyStore } from '../network/bodies';
import { Recorder } from '../network/recorder';
import { SocketLog } from '../network/sockets';
import { joinStrips } from '../shared/pixels';
import type { CaptureSettings } from '../shared/settings';
import { untilAborted } from '../shared/time';
import { CaptureFault, type CaptureWarning } from '../shared/warnings';
import { Workspace } from '../shared/workspace';
import type { CaptureRequest, CaptureResult } from './request';
import { noFindings, type Run } from './run';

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
  const sockets = new SocketLog(recorder.activity);
  const attach = (session: Session) => {
    sockets.listen(session);
    return recorder.attach(session);
  };
  let opening: Promise<OpenPage> | undefined;
  let page: OpenPage | undefined;
  try {
    const url = parseCaptureUrl(request.url);
    if (!settings.chromiumPath) throw new CaptureFault('noBrowser');
    opening = openPage(pool, {
      chromiumPath: settings.chromiumPath,
      guardUrl: await guard.listen(),
      recorder: { attach },
      device: request.device,
      storageState: request.signIn?.state,
    });
    page = await untilAborted(opening, request.signal);

    return await work({
      url,
      request,
      settings,
      startedAt,
      workspace,
      guard,
      recorder,
      sockets,
      tab: page.tab,
      log: page.log,
      joinStrips,
      ...noFindings(),
    });
  } catch (error) {
    request.signal.throwIfAborted();
    if (error instanceof CaptureFault) return failedResult(startedAt, [error.warning]);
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

export function failedResult(startedAt: Date, warnings: CaptureWarning[]): CaptureResult {
  return { outcome: 'failed', warnings: [...warnings], startedAt, finishedAt: new Date(), files: [] };
}
