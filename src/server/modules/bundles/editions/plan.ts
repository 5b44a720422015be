// Numbers every page and divides them among the volumes, before any file is written.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Compared } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { truncate } from '#rules/format';
import { inBoth } from '#rules/text';
import { only } from '../../../db/database';
import type { Workspace } from '../exhibits/leaves';
import { roomForLeaf, splitBySize } from '../print/split';
import type { VolumePage } from '../print/types';
import { maxBytesOf, type Arrangement } from '../tables';
import { annexPages, comparisonPages, exhibitPages } from './pages';
import type { Prepared } from './prepare';

export interface Volume {
  number: number;
  /** Its title page's. */
  firstPage: number;
  lastPage: number;
  pages: VolumePage[];
}

/** Gives each page its number. Each volume's title page takes one too. */
function numberVolumes(pages: VolumePage[], maxBytes: number): Volume[] {
  let last = 0;
  return splitBySize(pages, maxBytes).map((own, at) => {
    const firstPage = ++last;
    for (const page of own) page.number = ++last;
    return { number: at + 1, firstPage, lastPage: last, pages: own };
  });
}

async function comparisonOf(
  { folder, print, signal }: Workspace,
  arrangement: Arrangement,
  exhibits: Prepared[],
  pages: VolumePage[],
) {
  if (arrangement.comparisons.length === 0) return [];
  function sideOf({ exhibitId, page: key, area }: Compared) {
    const { number, exhibit, leaves } = only(
      exhibits.filter((one) => subjectIdOf(one.exhibit) === exhibitId),
    );
    const page = pages.find(({ slots }) =>
      slots.some((slot) => slot.number === number && slot.leaf.key === key),
    );

    const caption = `证据 ${number} ${truncate(exhibit.name, 30)}（见第 ${page?.number} 页${area ? '，局部' : ''}）`;
    return { leaf: only(leaves.filter((leaf) => leaf.key === key)), area, caption };
  }
  const rows = arrangement.comparisons.map(({ own, accused, remark }) => ({
    own: sideOf(own),
    accused: sideOf(accused),
    remark,
  }));
  const file = join(folder, `${randomUUID()}.pdf`);
  await print('compare', { file, rows }, signal);
  const { leaves } = await print(
    'layOut',
    { folder, parts: [{ kind: 'pdf', id: '', file, label: inBoth('') }] },
    signal,
  );
  const marked = leaves.map((leaf) => ({ ...leaf, marks: [] }));
  return comparisonPages(
    await print('makeReady', { leaves: marked, maxBytes: roomForLeaf(maxBytesOf(arrangement)) }, signal),
  );
}

export async function planVolumes(workspace: Workspace, arrangement: Arrangement, exhibits: Prepared[]) {
  const maxBytes = maxBytesOf(arrangement);
  const content = exhibitPages(exhibits, arrangement.screenshotsPerPage);
  // The comparison table cites the exhibits' pages, and the annex's size depends on all before it.
  numberVolumes(content, maxBytes);
  const comparison = await comparisonOf(workspace, arrangement, exhibits, content);
  const before = [...content, ...comparison];
  const mostVolumes = splitBySize([...before, ...annexPages(exhibits, Infinity, 0)], maxBytes).length;
  const annex = annexPages(exhibits, before.length, mostVolumes);
  return { content, comparison, annex, volumes: numberVolumes([...before, ...annex], maxBytes) };
}

export type Plan = Awaited<ReturnType<typeof planVolumes>>;

/** The first and the last of the pages that show an exhibit. Without a number, of them all. */
export function spanOf(pages: VolumePage[], exhibit?: number): [number, number] | undefined {
  const own = pages.filter(
    ({ slots }) => exhibit === undefined || slots.some(({ number }) => number === exhibit),
  );
  const [first, last] = [own[0]?.number, own.at(-1)?.number];
  return first && last ? [first, last] : undefined;
}
