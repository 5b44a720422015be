import { copyFile } from 'node:fs/promises';
import { extension } from 'mime-types';
import type { Run } from '../run';
import { reasonOf } from '../warnings';
import { isDiskError, numbered } from '../workspace';
import type { Fetcher } from './fetcher';
import { runMediaTask } from './media-thread';
import { MediaFault, type Contents, type MediaRecord } from './types';

/** The work on one video or sound. */
export interface Job {
  run: Run;
  fetcher: Fetcher;
  signal: AbortSignal;
  record: MediaRecord;
}

type Made = MediaRecord['files'][number]['made'];

/** A fault of our own disk, or a cancellation, is not the site's. */
export function reasonFor({ request }: Run, error: unknown) {
  request.signal.throwIfAborted();
  if (isDiskError(error)) throw error;
  return error instanceof MediaFault ? error.reason : reasonOf(error);
}

export async function keepFile(
  { run: { workspace }, record }: Job,
  path: string,
  made: Made,
  { mediaType, hasVideo = true, seconds }: Partial<Contents> & { mediaType: string },
) {
  const role = hasVideo ? 'video' : 'audio';
  const count = workspace.files.filter((file) => file.role === role).length;
  const name = numbered(role, count, extension(mediaType) || 'bin');
  await copyFile(path, workspace.pathOf(name));
  workspace.add({ name, role, mediaType });
  record.files.push({ name, made, seconds: seconds && Math.round(seconds * 10) / 10 });
}

/** Makes one playable file of the tracks. Where that fails, each is kept as it is. */
export async function keepTracks(job: Job, paths: string[]) {
  const { run, signal, record } = job;
  const target = run.workspace.newScratchPath();
  const contents = await runMediaTask('remux', { sources: paths, target }, signal).catch((error: unknown) => {
    run.warnings.add('mediaUnplayable', { url: record.url, reason: reasonFor(run, error) });
  });
  if (contents) return keepFile(job, target, 'remuxed', contents);
  for (const path of paths) await keepFile(job, path, 'joined', { mediaType: 'application/octet-stream' });
}
