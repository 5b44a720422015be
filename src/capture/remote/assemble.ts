import { appendFile, rename } from 'node:fs/promises';
import { extension, lookup } from 'mime-types';
import { writeWacz } from '../archive/wacz';
import { certificateValidated, withoutFragment, type Exchange } from '../network/exchange';
import type { CaptureResult } from '../run/request';
import { failedResult } from '../run/with-run';
import { reasonOf, warning, WarningList } from '../shared/warnings';
import { isDiskError, numbered, type CapturedFile } from '../shared/files';
import { Workspace } from '../shared/workspace';
import { writeArchive } from '../steps/finish';
import { readPiece, type EntriesOfKind, type Entry } from './journal';
import { describeRecording } from './report';
import type { RecordingEnding } from './types';
import { VideoFile } from './video-file';

const ENDING_WARNINGS = {
  timeLimit: 'recordingTimeLimit',
  clientLost: 'recordingClientLost',
  interrupted: 'recordingInterrupted',
} as const;

interface Assembly {
  /** A piece that cannot be read ends the recording there. */
  pieces: AsyncIterable<Uint8Array>;
  ending: RecordingEnding;
  /** An empty folder. The caller removes it. */
  workDir: string;
  productVersion: string;
}

async function* entriesOf(pieces: Assembly['pieces']): AsyncIterable<Entry> {
  try {
    for await (const piece of pieces) yield* readPiece(piece);
  } catch {
    yield { kind: 'warning', warning: warning('recordingDamaged') };
  }
}

async function placeFiles(
  workspace: Workspace,
  entriesOfKind: EntriesOfKind,
  blobPath: (blob: number) => string,
) {
  const place = async (blob: number, file: Omit<CapturedFile, 'location'>) => {
    await rename(blobPath(blob), workspace.pathOf(file.name));
    workspace.add(file);
    return file.name;
  };
  const screenshots = [];
  for (const [index, { blob, at, url, note }] of entriesOfKind('screenshot').entries()) {
    const file = await place(blob, {
      name: numbered('screenshot', index, 'png'),
      role: 'screenshot',
      mediaType: 'image/png',
    });
    screenshots.push({ file, at, url, note });
  }
  const downloads = [];
  for (const [index, { blob, name, url }] of entriesOfKind('download').entries()) {
    const mediaType = lookup(name) || 'application/octet-stream';
    const file = await place(blob, {
      name: numbered('download', index, extension(mediaType) || 'bin'),
      role: 'download',
      mediaType,
      originalName: name,
    });
    downloads.push({ file, name, url });
  }
  return { screenshots, downloads };
}

/** Builds the sealed files from the journal, whether the recording was stopped or cut short by a crash. */
export async function assemble(assembly: Assembly): Promise<CaptureResult> {
  const { pieces, ending, workDir, productVersion } = assembly;
  const workspace = new Workspace(workDir);
  await workspace.open();
  const blobPath = (blob: number) => workspace.pathOf(`blob-${blob}`);
  const video = new VideoFile(workspace.pathOf('recording.mp4'));
  const described: Entry[] = [];
  for await (const entry of entriesOf(pieces)) {
    if (entry.kind === 'packet') await video.add(entry);
    else if (entry.kind === 'bytes') await appendFile(blobPath(entry.blob), entry.data);
    else described.push(entry);
  }
  const entriesOfKind = ((kind) => described.filter((entry) => entry.kind === kind)) as EntriesOfKind;

  const [opening] = entriesOfKind('opening');
  if (!(await video.finish()) || !opening) return failedResult(new Date(), [warning('recordingEmpty')]);
  workspace.add({ name: 'recording.mp4', role: 'video', mediaType: 'video/mp4' });
  const placed = await placeFiles(workspace, entriesOfKind, blobPath);

  const exchanges = entriesOfKind('exchange')
    .map(({ exchange: { answer, ...exchange }, blob = -1 }): Exchange => ({
      ...exchange,
      response: answer,
      body: exchange.body && { ...exchange.body, path: blobPath(blob) },
    }))
    .sort((a, b) => a.startedAt.getTime() - b.startedAt.getTime());
  const titles = new Map(entriesOfKind('title').map(({ url, title }) => [withoutFragment(url), title]));
  const pages = exchanges
    .filter(({ type, url, body }) => type === 'Document' && body && titles.has(url))
    .map(({ url, startedAt }) => ({ url, date: startedAt, title: titles.get(url) }));

  const warnings = new WarningList();
  if (ending !== 'stopped') warnings.add(ENDING_WARNINGS[ending]);
  for (const entry of entriesOfKind('warning')) warnings.push(entry.warning);
  // A failure to write the archive must not prevent sealing the video.
  await writeWacz(workspace.pathOf('archive.wacz'), workspace.newScratchPath(), {
    exchanges,
    pages,
    software: `Yinzheng ${productVersion}`,
  }).then(
    () => workspace.add({ name: 'archive.wacz', role: 'archive', mediaType: 'application/wacz' }),
    (error: unknown) => {
      if (isDiskError(error)) throw error;
      warnings.add('stepFailed', { step: writeArchive.title, reason: reasonOf(error) });
    },
  );
  for (const exchange of exchanges) {
    if (exchange.type === 'Document' && certificateValidated(exchange) === false)
      warnings.add('badCertificate', { host: new URL(exchange.url).host });
  }

  const { startedAt } = opening;
  const result = {
    outcome: warnings.all.length === 0 ? ('complete' as const) : ('partial' as const),
    warnings: warnings.all,
    startedAt,
    finishedAt: new Date(startedAt.getTime() + video.seconds * 1000),
    title: pages[0]?.title,
  };
  const actions = entriesOfKind('action').map(({ action }) => action);
  await workspace.saveJson('actions', actions);
  await workspace.saveJson('report', {
    format: 'yinzheng-recording-report/1',
    ...result,
    ...placed,
    ending,
    ...describeRecording(opening, entriesOfKind, exchanges),
  });

  const thumbnail = await makeThumbnail(entriesOfKind('thumbnail')[0]?.data, workspace.newScratchPath());
  return { ...result, files: workspace.files, thumbnail };
}

async function makeThumbnail(picture: Uint8Array | undefined, path: string) {
  if (!picture) return undefined;
  const { default: sharp } = await import('sharp');
  await sharp(picture).resize({ width: 320, height: 200, position: 'top' }).jpeg().toFile(path);
  return path;
}
