// On the server: turns what the extension sent into the files that are sealed.
import { createReadStream, createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import sharp from 'sharp';
import type { Text } from '#rules/text';
import { writeWacz } from '../archive/wacz';
import { saveCopy } from '../copy/steps';
import { shownValuesOf, valuesOf } from '../derived/readings';
import { withoutCredentials } from '../network/credentials';
import { digestsOf } from '../network/digests';
import { hasWholeFile, hopsFrom, isArchivable, type Exchange } from '../network/exchange';
import type { CaptureResult } from '../run/request';
import { isDiskError, type NewFile } from '../shared/files';
import { writeThumbnail } from '../shared/pixels';
import { oneLine, reasonOf, WarningList } from '../shared/warnings';
import { Workspace } from '../shared/workspace';
import { saveReadingsFile } from '../steps/readings';
import { buildHolderReport } from './report';
import { snapshotSchema, type Visit } from './visit';

const MAX_SCREENSHOT_PIXELS = 64_000_000;
const KINDS: Record<string, Omit<NewFile, 'name'>> = {
  png: { role: 'screenshot', mediaType: 'image/png' },
  html: { role: 'dom', mediaType: 'text/html' },
  txt: { role: 'text', mediaType: 'text/plain' },
};

export interface Upload {
  visit: Visit;
  /** The file that holds its contents, from this offset. */
  path: string;
  offset: number;
  /** An empty folder for the results. The caller removes it. */
  workDir: string;
  requestedBy: { id: string; name: string };
  productVersion: string;
}

async function unpack({ visit, path, offset }: Upload, workspace: Workspace) {
  const found = new Map<string, { path: string; bytes: number }>();
  let start = offset;
  for (const { name, bytes } of visit.contents) {
    const kind = KINDS[name.split('.')[1] ?? ''];
    const to = kind ? workspace.pathOf(name) : workspace.newScratchPath();
    if (bytes === 0) await workspace.write(to, '');
    else await pipeline(createReadStream(path, { start, end: start + bytes - 1 }), createWriteStream(to));
    if (kind) workspace.add({ name, ...kind });
    found.set(name, { path: to, bytes });
    start += bytes;
  }
  return found;
}

/** With their true sizes, which a screen with a fractional scale can put a pixel off. */
async function measure(visit: Visit, workspace: Workspace) {
  const tiles: Visit['screenshots'] = [];
  for (const tile of visit.screenshots) {
    const picture = sharp(workspace.pathOf(tile.file), { limitInputPixels: MAX_SCREENSHOT_PIXELS });
    const { format, width, height } = await picture.metadata();
    if (format !== 'png') throw new Error(`${tile.file} is not a PNG file`);
    tiles.push({ ...tile, width, height });
  }
  return tiles;
}

/** Rejects if a screenshot is no picture. A copy or an archive that cannot be made is only a warning. */
export async function assembleVisit(upload: Upload) {
  const { visit } = upload;
  const workspace = new Workspace(upload.workDir);
  await workspace.open();
  const contents = await unpack(upload, workspace);
  const tiles = await measure(visit, workspace);
  const warnings = new WarningList();
  for (const { code, values } of visit.warnings) warnings.add(code, values);
  const attempt = <Result>(step: Text, work: () => Promise<Result>) =>
    work().catch((error: unknown) => {
      if (isDiskError(error)) throw error;
      warnings.add('stepFailed', { step, reason: reasonOf(error) });
      return undefined;
    });

  const all = visit.exchanges.map(({ body, startedAt, ...exchange }): Exchange => {
    const content = body && contents.get(body.content);
    return withoutCredentials({
      ...{ ...exchange, frameId: undefined, loaderId: '', requestBody: undefined, received: 0 },
      startedAt: new Date(startedAt),
      body: content && { ...content, truncated: body.truncated },
    });
  });
  const requests = visit.hasNetworkRecord
    ? all.filter((_, index) => !visit.exchanges[index]?.isFromMemory)
    : [];
  const title = oneLine(visit.title ?? '', 300) || undefined;

  if (visit.readings) await saveReadingsFile(workspace, visit.finalUrl, visit);
  if (visit.session) await workspace.saveJson('actions', visit.session);
  if (visit.hasNetworkRecord)
    await attempt({ zh: '生成网页存档', en: 'Write the web archive' }, async () => {
      const main = requests.find(({ type, state }) => type === 'Document' && state !== 'redirected');
      const name = 'archive.wacz';
      await writeWacz(workspace.pathOf(name), workspace.newScratchPath(), {
        exchanges: requests.filter(isArchivable),
        pages: [
          {
            url: main?.url ?? visit.finalUrl,
            date: main?.startedAt ?? new Date(visit.startedAt),
            title,
            textPath: contents.get('text.txt')?.path,
          },
        ],
        software: `Yinzheng ${upload.productVersion}, from the holder's browser`,
      });
      workspace.add({ name, role: 'archive', mediaType: 'application/wacz' });
    });
  const copy = await attempt({ zh: '生成页面副本', en: 'Write a copy of the page' }, async () => {
    const frames = [];
    for (const { id, snapshot = '' } of visit.frames) {
      const path = contents.get(snapshot)?.path;
      frames.push({
        id,
        snapshot: path ? snapshotSchema.parse(JSON.parse(await readFile(path, 'utf8'))) : undefined,
      });
    }
    return frames[0]?.snapshot && saveCopy({ workspace, tiles, frames }, all);
  });
  const thumbnail = workspace.pathOf('thumbnail.jpg');
  await writeThumbnail(workspace.pathOf(tiles[0]?.file ?? ''), visit.screen, thumbnail);

  const extracted = visit.readings && valuesOf(visit.readings);
  const outcome = warnings.all.length === 0 ? 'complete' : 'partial';
  const found = { outcome, warnings: warnings.all, title, extracted } as const;
  await workspace.saveJson('report', buildHolderReport(upload, { ...found, tiles, requests, copy }));
  const pictures = visit.mainPictures.flatMap((url) => hopsFrom(all, url).find(hasWholeFile) ?? []);
  return {
    ...{ ...found, finalUrl: visit.finalUrl, httpStatus: visit.httpStatus, page: visit.page, thumbnail },
    files: workspace.files,
    pictures: tiles,
    shown: { ...shownValuesOf(visit.readings), pictures: await digestsOf(pictures) },
  } satisfies Omit<CaptureResult, 'startedAt' | 'finishedAt'>;
}
