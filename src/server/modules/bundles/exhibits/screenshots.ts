// A capture's or a recording's screenshots, with the tiles of one picture joined again.
import type { StoredFile } from '#generated/types';
import { BEIJING_ZONE } from '#rules/format';
import { captionOf, type ReportOfFiles } from '#rules/screenshot-captions';
import type { Text } from '#rules/text';
import type { Uses } from '../../../services';
import { readSealedJson } from '../../delivery';
import type { SealedRow } from '../../evidence';
import type { PicturePart } from '../print/types';
import { isScreenshot } from './survey';

interface Tile {
  file: string;
  top?: number;
  left?: number;
  width?: number;
  height?: number;
  area?: string;
  /** Only a recording's screenshots each have their own. */
  url?: string;
}

interface Report extends ReportOfFiles {
  url?: string;
  finalUrl?: string;
  screenshots?: (Tile & NonNullable<ReportOfFiles['screenshots']>[number])[];
  states?: ({ url?: string } & NonNullable<ReportOfFiles['states']>[number])[];
}

const TEXTS = {
  screenshot: { zh: '网页截图', en: 'Screenshot' },
  shop: { zh: '店铺页面', en: "The shop's page" },
  licence: { zh: '经营者证照', en: "The seller's licence" },
} satisfies Record<string, Text>;

const continues = (before: Tile | undefined, { top, left, width, area }: Tile) =>
  before?.top !== undefined &&
  before.top + (before.height ?? 0) === top &&
  [before.left, before.width, before.area].join() === [left, width, area].join();

/** A shop's or a licence's page is a capture within the capture. Its files share a prefix, and it has its own report. */
const prefixOf = ({ role, name }: StoredFile) =>
  role === 'linked' ? (/^.*?-(?=screenshot|download)/.exec(name)?.[0] ?? '-') : '';

export async function screenshotParts(
  services: Uses<'blobs' | 'logger'>,
  record: SealedRow,
  files: StoredFile[],
) {
  const reports = new Map<string, Report | undefined>();
  const parts: PicturePart[] = [];
  let before: Tile | undefined;
  for (const file of files.filter(isScreenshot)) {
    const prefix = prefixOf(file);
    if (!reports.has(prefix)) {
      const sealed = files.find(({ role, name }) =>
        prefix ? name === `${prefix}report.json` : role === 'report',
      );
      reports.set(prefix, await readSealedJson<Report>(services, sealed));
    }
    const [report, name] = [reports.get(prefix), file.name.slice(prefix.length)];
    const tile = report?.screenshots?.find((one) => one.file === name) ?? { file: name };
    const state = report?.states?.find(({ screenshots }) => screenshots.includes(name));
    const linked = prefix.startsWith('shop-') ? TEXTS.shop : TEXTS.licence;
    const label = prefix ? linked : (captionOf(report, name, BEIJING_ZONE) ?? TEXTS.screenshot);

    const address = tile.url ?? state?.url ?? report?.finalUrl ?? report?.url;
    const last = parts.at(-1);
    if (last?.label.zh === label.zh && last.address === address && continues(before, tile))
      last.files.push(file.id);
    else {
      const look = !name.startsWith('screenshot') ? 'photo' : record.device === 'phone' ? 'phone' : 'desktop';
      parts.push({ kind: 'picture', id: file.id, files: [file.id], label, address, look });
    }
    before = tile;
  }
  return parts;
}
