import { copyFile } from 'node:fs/promises';
import { extension } from 'mime-types';
import type { MediaRecord } from '../derived/derived';
import type { Run } from '../run/run';
import { reasonOf } from '../shared/warnings';
import { isDiskError, numbered } from '../shared/files';
import type { Fetcher } from './fetcher';
import { runMediaTask } from './media-thread';
import { MediaFault, type Contents } from './types';

/** The work on one video or sound. */
export interface MediaContext {
  run: Run;
  fetcher: Fetcher;
  signal: AbortSignal;
  record: MediaRecord;
}

type Made = MediaRecord['files'][number]['made'];

/** The reason to put in a warning. Rethrows a disk error or a cancellation, which is not the site's fault. */
export function reasonFor({ request }: Run, error: unknown) {
  request.signal.throwIfAborted();
  if (isDiskError(error)) throw error;
  return error instanceof MediaFault ? error.reason : reasonOf(error);
}

export async function saveMediaFile(
  { run: { workspace }, record }: MediaContext,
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
export async function saveTracks(context: MediaContext, paths: string[]) {
  const { run, signal, record } = context;
  const target = run.workspace.newScratchPath();
  const contents = await runMediaTask('remux', { sources: paths, target }, signal).catch((error: unknown) => {
    run.warnings.add('mediaUnplayable', { url: record.url, reason: reasonFor(run, error) });
  });
  if (contents) return saveMediaFile(context, target, 'remuxed', contents);
  for (const path of paths)
    await saveMediaFile(context, path, 'joined', { mediaType: 'application/octet-stream' });
}
