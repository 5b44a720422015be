// Turns an upload into what is sealed: its files, what the check found, and recording.json.
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { lookup } from 'mime-types';
import type { Scan } from '#capture';
import type { Warning } from '#generated/types';
import { checklistOf } from '#rules/guided';
import { only } from '../../db/database';
import { withScratchFolder } from '../../scratch';
import type { Uses } from '../../services';
import {
  concatParts,
  makeThumbnail,
  readChecked,
  storeFiles,
  storeJson,
  THUMBNAIL,
  thumbnailOf,
  UNKNOWN_TYPE,
  type Obtained,
  type SavedFile,
} from '../evidence';
import { codesOf } from './codes';
import { earliestFinish, observationsOf } from './observations';
import { compareClocks, findCodes, TOLERANCE_SECONDS, type Found } from './search';
import type { Code, GuidedRow, Received, ReceivedFile } from './tables';

export type CheckServices = Uses<'db' | 'blobs' | 'jobs' | 'logger' | 'capturer' | 'scratchDir'>;

const FLAG: Warning = {
  code: 'codesDiffer',
  zh: '录像未通过校验码核对。',
  en: 'The recording did not pass the check of its codes.',
};

const SNIFFED_BYTES = 4100;

/** A phone's picker may give a name with no extension, or a wrong one. */
async function mediaTypeOf({ blobs }: CheckServices, { name, parts }: ReceivedFile) {
  const { fileTypeFromBuffer } = await import('file-type');
  const { id, bytes } = only(parts);
  const head = await buffer(blobs.read(id, { start: 0, end: Math.min(bytes, SNIFFED_BYTES) - 1 }));
  const sniffed = await fileTypeFromBuffer(head).catch(() => undefined);
  return sniffed?.mime ?? ((name.includes('.') && lookup(name)) || UNKNOWN_TYPE);
}

async function joinFile(services: CheckServices, row: GuidedRow, file: ReceivedFile) {
  const parts = file.parts.map((part) => ({ ...part, storedAt: new Date(part.storedAt) }));
  const described = { name: file.name, mediaType: await mediaTypeOf(services, file) };
  return only(await storeFiles(services, row, [described], () => concatParts(services, parts).chunks));
}

const examine = (services: CheckServices, video: SavedFile, issued: Code[], signal: AbortSignal) =>
  withScratchFolder(services, async (folder) => {
    const path = join(folder, 'recording');
    await pipeline(readChecked(services, video), createWriteStream(path), { signal });
    const scan = await services.capturer.scan({
      path,
      signal,
      search: (frames) => findCodes(frames, issued),
    });
    const taken =
      'problem' in scan ? scan : await services.capturer.stills({ path, signal, at: [scan.seconds / 2] });
    const still = 'stills' in taken ? taken.stills[0] : undefined;
    return { scan, thumbnail: still && (await thumbnailOf(still.content)) };
  });

function describeScan(scan: Scan<Found>) {
  if ('problem' in scan) return scan;
  const comparison = { ...compareClocks(scan.found), toleranceSeconds: TOLERANCE_SECONDS };
  return { seconds: scan.seconds, ...scan.found, ...comparison };
}

export async function obtain(
  services: CheckServices,
  row: GuidedRow,
  received: Received,
  signal: AbortSignal,
) {
  const given = [...(received.video ? [received.video] : []), ...received.screenshots];
  const originals: SavedFile[] = [];
  for (const file of given) originals.push(await joinFile(services, row, file));
  const first = only(originals);

  const codes = await codesOf(services.db, row.id);
  const { scan, thumbnail } = received.video
    ? await examine(services, first, codes, signal)
    : { scan: undefined, thumbnail: await makeThumbnail(services, first).catch(() => undefined) };
  const { verdict, observations } = observationsOf(row, received, codes, scan);

  const report = await storeJson(services, row, 'recording.json', {
    format: 'yinzheng-guided-recording/1',
    id: row.id,
    scene: row.scene,
    verdict,
    window: { from: scan && 'found' in scan ? earliestFinish(scan.found) : undefined, until: received.at },
    video: scan && describeScan(scan),
    screenshots: originals.slice(received.video ? 1 : 0).map(({ name, sha256 }) => ({ name, sha256 })),
    checklist: checklistOf(row.scene).map((step) => ({ ...step, ticked: row.ticked.includes(step.key) })),
    codes,
  });
  const [stored] = thumbnail
    ? await storeFiles(services, row, [THUMBNAIL], () => Readable.from([thumbnail]))
    : [];

  const arrivals = given.flatMap(({ parts }) => parts.map(({ storedAt }) => storedAt)).sort();
  const obtained: Obtained = {
    // The method's words speak of codes, which screenshots lack.
    source: { method: received.video ? 'guidedRecording' : 'upload', fileName: first.name, observations },
    startedAt: new Date(only(arrivals)),
    finishedAt: new Date(received.at),
    ...(verdict === 'differs' && { outcome: 'partial', warnings: [FLAG] }),
    files: [
      ...originals.map((file) => ({ ...file, role: 'original' as const })),
      { ...report, role: 'report' },
    ],
    thumbnailId: stored?.id,
  };
  return { verdict, obtained };
}
