// Brings an exhibit's files to a scratch folder, and has the printing thread lay them out.
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { eq } from 'drizzle-orm';
import { exactTime, readStillKey } from '#rules/exhibits';
import { ApiError } from '../../../http/errors';
import { findRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { ensurePresent, files, readChecked } from '../../evidence';
import { readDocument } from '../../judicial';
import { BUNDLE_ERRORS } from '../errors';
import { PrintError, type Print } from '../print/thread';
import type { Part, PicturePart } from '../print/types';
import { isWithin } from '../stills/noted';
import { stillOf } from './copies';
import type { Subject } from './subjects';
import type { Video } from './survey';

export type LeafServices = Uses<'db' | 'blobs' | 'logger' | 'keyring' | 'capturer'>;

/** A scratch folder, and the thread that prints in it. */
export interface Workspace {
  folder: string;
  print: Print;
  signal: AbortSignal;
}

/** The file gets its name only once it is whole. */
async function fetchFile(services: LeafServices, { folder, signal }: Workspace, id: string) {
  const [path, partial] = [join(folder, id), join(folder, randomUUID())];
  if (existsSync(path)) return path;
  const { name, bytes, sha256 } = await findRow(services.db, files, eq(files.id, id));
  const expected = { id, name, bytes: bytes ?? 0, sha256: sha256 ?? '' };
  await ensurePresent(services, expected);
  await pipeline(readChecked(services, expected), createWriteStream(partial), { signal });
  await rename(partial, path);
  return path;
}

/** The stills that these keys ask for at moments of the user's choice. */
export async function chosenStills(
  services: LeafServices,
  workspace: Workspace,
  { name, videos, keys }: { name: string; videos: Video[]; keys: string[] },
): Promise<PicturePart[]> {
  const noStill = (seconds: number) =>
    new ApiError(BUNDLE_ERRORS.noStill, { name, time: exactTime(seconds) });
  const moments = [...new Set(keys)].flatMap((key) => {
    const moment = readStillKey(key, videos);
    if (moment && !moment.video) throw noStill(moment.seconds);
    return moment ? { key, ...moment } : [];
  });
  const parts: PicturePart[] = [];
  for (const video of videos) {
    const wanted = moments.filter((moment) => moment.video === video);
    if (wanted.length === 0) continue;
    const path = await fetchFile(services, workspace, video.id);
    const at = wanted.map(({ seconds }) => seconds);
    const taken = await services.capturer.stills({ path, at, signal: workspace.signal });
    if ('problem' in taken) throw new ApiError(BUNDLE_ERRORS.failed, taken);
    for (const [position, { key, seconds }] of wanted.entries()) {
      const [still, file] = [taken.stills[position], randomUUID()];
      if (!still || !isWithin(seconds, taken.seconds)) throw noStill(seconds);
      await writeFile(join(workspace.folder, file), still.content);
      parts.push({ ...stillOf(key, file, seconds, video.number), key });
    }
  }
  return parts;
}

/** The chosen ones take their places among their video's evenly spread ones. */
export function withStills(parts: Part[], chosen: PicturePart[]): Part[] {
  const all = [...parts];
  for (const one of chosen) {
    const secondsIn = (part: Part) =>
      part.kind === 'picture' && part.still && part.still.video === one.still?.video
        ? part.still.seconds
        : NaN;
    const first = all.findIndex((part) => secondsIn(part) >= 0);
    const earlier = all.findLastIndex((part) => secondsIn(part) <= secondsIn(one));
    all.splice(Math.max(first, earlier + 1), 0, { ...one, address: all[first]?.address });
  }
  return all;
}

export async function leavesOf(
  services: LeafServices,
  workspace: Workspace,
  { issued }: Subject,
  parts: Part[],
) {
  const { folder, print, signal } = workspace;
  if (issued)
    await writeFile(
      join(folder, issued.document.id),
      (await readDocument(services, issued.document)).content,
    );
  const pictures: string[] = [];
  async function fetchPicture(id: string) {
    pictures.push(await fetchFile(services, workspace, id));
    return join(folder, id);
  }
  const local: Part[] = [];
  for (const part of parts) {
    if (part.kind === 'pdf') local.push({ ...part, file: await fetchFile(services, workspace, part.file) });
    else if (part.kind === 'text') {
      for (const { picture } of part.blocks) if (picture) await fetchPicture(picture.id);
      local.push(part);
    } else {
      const paths = [];
      for (const id of part.files) paths.push(await fetchPicture(id));
      local.push({ ...part, files: paths });
    }
  }
  const laidOut = await print('layOut', { folder, parts: local }, signal);
  for (const path of pictures) await rm(path, { force: true });
  return laidOut;
}

/** The thread's own errors are of the file, and say nothing that a user could act on. */
export async function namingFaults<Result>(
  services: LeafServices,
  name: string,
  work: () => Promise<Result>,
) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof PrintError)) throw error;
    services.logger.warn({ err: error.cause }, 'An exhibit could not be printed');
    throw new ApiError(BUNDLE_ERRORS.unprintable, { name });
  }
}
