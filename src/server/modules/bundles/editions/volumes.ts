// Binds the planned pages: the volumes, each exhibit's own file, and the comparison table's.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { BUNDLE_VIEWER } from '#proof';
import type { PdfKey } from '../../../pdf/sign';
import { beijingDay } from '../../../time';
import type { Workspace } from '../exhibits/leaves';
import { rangeOf } from '../papers/listed';
import { splitBySize } from '../print/split';
import type { TitlePage, VolumePage } from '../print/types';
import { maxBytesOf, type Arrangement } from '../tables';
import type { Plan, Volume } from './plan';
import type { EditionIdentity } from './register';
import { numberedName, type EditionFiles, type FileEntry } from './edition-files';

/** What every step of one build works with. */
export interface BuildContext extends Workspace {
  arrangement: Arrangement;
  output: EditionFiles;
  /** A preview has none. */
  identity?: EditionIdentity;
  key: PdfKey;
}

export const stampOf = (identity?: EditionIdentity) =>
  identity ? `${identity.no} 第 ${identity.edition} 版` : '预览稿，不得提交';

async function bindFile(context: BuildContext, entry: FileEntry, pages: VolumePage[], titlePage?: TitlePage) {
  const { folder, print, signal, identity, key, output, arrangement } = context;
  const file = join(folder, `${randomUUID()}.pdf`);
  const title = entry.path.replace(/^.*\/|^\d-|\.pdf$/g, '');
  const signature = identity && { key, at: identity.issuedAt };
  await print('bind', { file, title, titlePage, pages, stamp: stampOf(identity), signature }, signal);
  if ((await output.store(entry, file)) > maxBytesOf(arrangement))
    throw new Error('A PDF came out larger than its pages were weighed');
}

function titlePageOf(
  { arrangement, identity }: BuildContext,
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
    ...{ name, number: firstPage, link: identity?.queryUrl },
    subtitle: plan.volumes.length > 1 ? `第 ${number} 册 共 ${plan.volumes.length} 册` : '全一册',
    facts: [
      ['受理法院', court],
      ['案号', caseNo],
      ['提交人', party],
      ['本册内容', sections.filter(Boolean).join('，')],
      ['页码', `第 ${rangeOf(firstPage, lastPage)} 页，全部共 ${plan.volumes.at(-1)?.lastPage} 页`],
      ['制作日期', identity && beijingDay(identity.issuedAt)],
    ],
    smallPrint: identity
      ? `本册由“${identity.platform}”根据已保全的电子数据生成，编号 ${stampOf(identity)}。\n各页是便于阅读的复制件。节选、红框和遮盖均已在证据目录中注明。\n核验方法：双击随附的“${BUNDLE_VIEWER}”，详见《核验说明》。本文件带有平台的电子签名，打印件不含签名。`
      : '这是预览稿，没有编号和电子签名，无法核验，请勿提交。',
  };
}

export function bindVolume(context: BuildContext, plan: Plan, volume: Volume) {
  const { number, firstPage, lastPage, pages } = volume;
  const path = `2-证据册-${String(number).padStart(2, '0')}.pdf`;
  return bindFile(
    context,
    { path, role: 'volume', firstPage, lastPage },
    pages,
    titlePageOf(context, plan, volume),
  );
}

/** In as many files as the size limit needs. Resolves to their paths. */
export async function bindApart(
  context: BuildContext,
  role: 'exhibit' | 'comparison',
  stem: string,
  pages: VolumePage[],
) {
  const files = splitBySize(pages, maxBytesOf(context.arrangement));
  const paths = files.map((_, at) => numberedName(stem, at, files.length, '.pdf'));
  for (const [at, own] of files.entries()) await bindFile(context, { path: paths[at] ?? '', role }, own);
  return paths;
}
