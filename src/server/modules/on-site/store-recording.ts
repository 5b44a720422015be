import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { makeSeekable } from '#capture';
import { only } from '../../db/database';
import { withScratchFolder } from '../../scratch';
import type { Uses } from '../../services';
import type { Owner } from '../accounts';
import {
  makeThumbnail,
  THUMBNAIL,
  concatParts,
  storeFiles,
  storeJson,
  storeUpload,
  type Obtained,
  type SavedFile,
  type StoredPart,
} from '../evidence';
import { describePart } from '../uploads';
import type { RecordingRow } from './tables';

export type OnSiteServices = Uses<'db' | 'blobs' | 'jobs' | 'config' | 'logger' | 'scratchDir'>;

const EXTENSIONS: Record<string, string> = {
  'audio/mp4': 'm4a',
  'audio/webm': 'webm',
  'audio/ogg': 'ogg',
  'image/jpeg': 'jpg',
};

/** A browser's recording has no index, so players cannot seek in it. Undefined if it cannot be read, which loses nothing. */
const seekableCopy = (services: OnSiteServices, owner: Owner, original: SavedFile) =>
  withScratchFolder(services, async (folder) => {
    const [source, copy] = [join(folder, 'original'), join(folder, 'copy')];
    await pipeline(services.blobs.read(original.id), createWriteStream(source));
    const { mediaType } = await makeSeekable(source, copy);
    const file = { name: 'seekable-copy.mp4', mediaType };
    return only(await storeFiles(services, owner, [file], () => createReadStream(copy)));
  }).catch((err: unknown) => void services.logger.warn({ err }, 'A recording got no seekable copy'));

async function storeThumbnail(services: OnSiteServices, owner: Owner, photo: SavedFile) {
  const content = await makeThumbnail(services, photo).catch(() => undefined);
  return content && only(await storeFiles(services, owner, [THUMBNAIL], () => Readable.from([content]))).id;
}

/** Joins a recording's parts, byte for byte, and adds the list of when the server received each. */
export async function storeRecording(services: OnSiteServices, recording: RecordingRow, whole: StoredPart[]) {
  const { type, mediaType } = recording;
  const name = `${type}.${EXTENSIONS[mediaType] ?? mediaType.slice('video/'.length)}`;
  const original = await storeUpload(services, recording, name, concatParts(services, whole), mediaType);
  const copy = type === 'photo' ? undefined : await seekableCopy(services, recording, original);
  const receipts = await storeJson(services, recording, 'parts.json', {
    format: 'yinzheng-parts/1',
    parts: whole.map(describePart),
  });
  const times = whole.map(({ storedAt }) => storedAt.getTime()).sort((a, b) => a - b);
  return {
    thumbnailId: type === 'photo' ? await storeThumbnail(services, recording, original) : undefined,
    startedAt: new Date(only(times)),
    finishedAt: new Date(only(times.slice(-1))),
    files: [
      { ...original, role: 'original' as const },
      ...(copy ? [{ ...copy, role: 'derived' as const }] : []),
      { ...receipts, role: 'report' as const },
    ],
  } satisfies Partial<Obtained>;
}
