// Binds the planned pages: the volumes, each exhibit's own file, and the comparison table's.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { BundleFile } from '#generated/types';
import { BUNDLE_VIEWER } from '#proof';
import type { PdfKey } from '../../../pdf/sign';
import { beijingDay } from '../../../time';
import type { Bench } from '../exhibits/leaves';
import { rangeOf } from '../papers/listed';
import { splitBySize } from '../print/split';
import type { TitlePage, VolumePage } from '../print/types';
import { maxBytesOf, type Arrangement } from '../tables';
import type { Plan, Volume } from './plan';
import type { Imprint } from './register';
import { numberedName, type Shelf } from './shelf';

export interface Bindery extends Bench {
  arrangement: Arrangement;
  shelf: Shelf;
  /** A preview has none. */
  imprint?: Imprint;
  key: PdfKey;
}

export const stampOf = (imprint?: Imprint) =>
  imprint ? `${imprint.no} 第 ${imprint.edition} 版` : '预览稿，不得提交';

type Entry = Pick<BundleFile, 'path' | 'role' | 'firstPage' | 'lastPage'>;

async function bindFile(bindery: Bindery, entry: Entry, pages: VolumePage[], titlePage?: TitlePage) {
  const { folder, print, signal, imprint, key, shelf, arrangement } = bindery;
  const file = join(folder, `${randomUUID()}.pdf`);
  const title = entry.path.replace(/^.*\/|^\d-|\.pdf$/g, '');
  const signature = imprint && { key, at: imprint.issuedAt };
  await print('bind', { file, title, titlePage, pages, stamp: stampOf(imprint), signature }, signal);
  if ((await shelf.store(entry, file)) > maxBytesOf(arrangement))
    throw new Error('A PDF came out larger than its pages were weighed');
}

function titlePageOf(
  { arrangement, imprint }: Bindery,
  plan: Plan,
  { number, firstPage, lastPage, pages }: Volume,
): TitlePage {
  const { name, court, caseNo, party } = arrangement;
  const holds = (section: VolumePage[]) => section.filter((page) => pages.includes(page));
  const numbers = holds(plan.content).flatMap(({ slots }) => slots.map((slot) => slot.number ?? 0));
  const sections = [
    numbers.length > 0 && `证据 ${rangeOf(numbers[0] ?? 0, numbers.at(-1) ?? 0)}`,
    holds(plan.comparison).length > 0 && '侵权比对表',
    holds(plan.annex).length > 0 && '保全证书',
  ];
  return {
    ...{ name, number: firstPage, link: imprint?.queryUrl },
    subtitle: plan.volumes.length > 1 ? `第 ${number} 册 共 ${plan.volumes.length} 册` : '全一册',
    facts: [
      ['受理法院', court],
      ['案号', caseNo],
      ['提交人', party],
      ['本册内容', sections.filter(Boolean).join('，')],
      ['页码', `第 ${rangeOf(firstPage, lastPage)} 页，全部共 ${plan.volumes.at(-1)?.lastPage} 页`],
      ['制作日期', imprint && beijingDay(imprint.issuedAt)],
    ],
    smallPrint: imprint
      ? `本册由“${imprint.platform}”根据已保全的电子数据生成，编号 ${stampOf(imprint)}。\n各页是便于阅读的复制件。节选、红框和遮盖均已在证据目录中注明。\n核验方法：双击随附的“${BUNDLE_VIEWER}”，详见《核验说明》。本文件带有平台的电子签名，打印件不含签名。`
      : '这是预览稿，没有编号和电子签名，无法核验，请勿提交。',
  };
}

export function bindVolume(bindery: Bindery, plan: Plan, volume: Volume) {
  const { number, firstPage, lastPage, pages } = volume;
  const path = `2-证据册-${String(number).padStart(2, '0')}.pdf`;
  return bindFile(
    bindery,
    { path, role: 'volume', firstPage, lastPage },
    pages,
    titlePageOf(bindery, plan, volume),
  );
}

/** In as many files as the size limit needs. Resolves to their paths. */
export async function bindApart(
  bindery: Bindery,
  role: 'exhibit' | 'comparison',
  stem: string,
  pages: VolumePage[],
) {
  const files = splitBySize(pages, maxBytesOf(bindery.arrangement));
  const paths = files.map((_, at) => numberedName(stem, at, files.length, '.pdf'));
  for (const [at, own] of files.entries()) await bindFile(bindery, { path: paths[at] ?? '', role }, own);
  return paths;
}
