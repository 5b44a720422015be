// Another page that belongs to the same capture, such as a shop's licence or an article's second page.
import { mkdir, rename, stat } from 'node:fs/promises';
import type { CaptureSettings } from '../shared/settings';
import { TimeLimitError, withTimeLimit } from '../shared/time';
import type { CapturedFile } from '../shared/files';
import type { CaptureRequest, CaptureResult } from './request';
import { bytesLeft, millisecondsLeft, type Run } from './run';

/** Captures another page, in a context of its own. */
export type CapturePage = (request: CaptureRequest, settings: CaptureSettings) => Promise<CaptureResult>;

/** The share of the remaining time that one page may use. */
const TIME_SHARE = 0.5;
const MIN_MS = 1_000;

/** Undefined if the time ran out. */
export async function captureInTime(
  run: Run,
  url: string,
  capture: CapturePage,
  options: Pick<CaptureRequest, 'signal' | 'open' | 'onShopPage' | 'onFollowingPages'>,
) {
  const left = millisecondsLeft(run);
  if (left < MIN_MS) return undefined;
  const workDir = run.workspace.newScratchPath();
  await mkdir(workDir);
  const limits = {
    ...run.settings.limits,
    timeoutMs: Math.round(left * TIME_SHARE),
    maxBytes: bytesLeft(run),
  };
  const { requestedBy, device, signIn } = run.request;
  const work = (signal: AbortSignal) =>
    capture({ ...options, url, workDir, requestedBy, device, signIn, signal }, { ...run.settings, limits });
  // A download, such as a licence in PDF, may outlast the limit that its capture was given.
  return withTimeLimit(left, work, options.signal).catch((error: unknown) => {
    if (error instanceof TimeLimitError) return undefined;
    throw error;
  });
}

export async function adoptFile({ workspace, derived }: Run, { location, ...file }: CapturedFile) {
  derived.bytesFetched += (await stat(location)).size;
  await rename(location, workspace.pathOf(file.name));
  workspace.add(file);
}

/** Takes them over as `linked` files, and gives each one's new name with its first role. */
export async function adoptFiles(run: Run, files: CapturedFile[], prefix: string) {
  const adopted = [];
  for (const file of files) {
    const name = `${prefix}-${file.name}`;
    await adoptFile(run, { ...file, name, role: 'linked' });
    adopted.push({ name, role: file.role });
  }
  return adopted;
}
