// Which leaves share a page of the volumes, and what stands above them.
import { pageCaution } from '#rules/evidence-texts';
import { truncate } from '#rules/format';
import { beijingTime } from '../../../time';
import { manifestOf } from '../../evidence';
import { rangeOf } from '../papers/listed';
import { preservedAt } from '../preserved-at';
import { BODY } from '../print/geometry';
import type { ReadyLeaf, Slot, VolumePage } from '../print/types';
import { captionOfNote } from '../stills/noted';
import type { Prepared } from './prepare';

type Grid = VolumePage['grid'];

const PHONE_GRIDS: Record<number, Grid> = { 2: [2, 1], 3: [3, 1], 4: [2, 2] };
/** From the largest certificate to the smallest. */
const ANNEX_GRIDS: Grid[] = [
  [1, 1],
  [1, 2],
  [2, 2],
];
const MOST_OVERHEAD = 1 / 4;
const ANNEX = '附件 保全证书';
const COMPARISON = '侵权比对表';

export const titleOf = ({ number, exhibit }: Prepared) => `证据 ${number} ${exhibit.name}`;

function factsOf({ subject: { record, issued } }: Prepared) {
  if (!record) return issued.title;
  const { times, source } = manifestOf(record);
  // Of a page from the holder's browser, the platform knows only when it arrived.
  const time =
    source.url && source.method !== 'holderBrowser'
      ? `取证时间：${beijingTime(new Date(times.startedAt))}`
      : `保全时间：${preservedAt(record)}`;
  const cautions = [
    record.outcome !== 'complete' && '取证不完整',
    pageCaution(source.page) && '不是原网页内容',
  ];
  return [`${time}（北京时间）`, `保全编号：${record.no}`, ...cautions].filter(Boolean).join(' · ');
}

/** Upright, it would be shrunk to half the page. */
const isWide = ({ isPaper, width, height }: ReadyLeaf) =>
  isPaper && width > 1.2 * Math.max(height, BODY.width);

const hasRoom = ({ grid: [columns, rows], slots }: VolumePage) => slots.length < columns * rows;

/** Chat screenshots are uploaded one to a record, so neighbours in a group may share a page. Captured pages never do. */
export function exhibitPages(exhibits: Prepared[], screenshotsPerPage: number): VolumePage[] {
  const grids = {
    whole: [1, 1],
    half: [1, 2],
    phone: PHONE_GRIDS[screenshotsPerPage] ?? [2, 1],
  } satisfies Record<string, Grid>;
  const pages: VolumePage[] = [];
  for (const [at, one] of exhibits.entries()) {
    const { number, exhibit, leaves } = one;
    const [title, facts] = [titleOf(one), factsOf(one)];
    const before = exhibits[at - 1];
    // A shared page has no room for a still's time.
    const hasStills = [...leaves, ...(before?.leaves ?? [])].some(({ isStill }) => isStill);
    const mayShare = !hasStills && exhibit.group === before?.exhibit.group;
    for (const [position, leaf] of leaves.entries()) {
      const { size, address, label, note } = leaf;
      let page = pages.at(-1);
      const isNeighbour = size === 'phone' && !address && mayShare;
      const isAlike = page?.slots[0]?.leaf.size === size && page.address === address;
      if (!page || !isAlike || !hasRoom(page) || (position === 0 && !isNeighbour))
        pages.push(
          (page = {
            title,
            address,
            facts,
            grid: grids[size],
            isTurned: isWide(leaf),
            slots: [],
            bookmarks: [],
          }),
        );
      page.slots.push({ leaf, number, caption: note ? `${label.zh}。${captionOfNote(note)}` : label.zh });
      if (position === 0) page.bookmarks.push(exhibit.group ? [exhibit.group, title] : [title]);
    }
  }
  return pages.map((page) => {
    const [first = 0, last = 0] = [page.slots[0]?.number, page.slots.at(-1)?.number];
    if (first === last) return page;
    const slots = page.slots.map((slot) => {
      const { exhibit, subject } = exhibits[(slot.number ?? 0) - 1] ?? {};
      return {
        ...slot,
        caption: `证据 ${slot.number} ${truncate(exhibit?.name ?? '', 14)} ${subject?.record?.no}`,
      };
    });
    return {
      ...page,
      slots,
      title: `证据 ${rangeOf(first, last)} 手机截图`,
      facts: '保全时间见证据目录和所附的保全证书。',
    };
  });
}

export const comparisonPages = (leaves: ReadyLeaf[]): VolumePage[] =>
  leaves.map((leaf, at) => ({
    ...{ title: COMPARISON, facts: '由提交人制作，不是证据本身。', grid: [1, 1] },
    slots: [{ leaf, caption: '' }],
    bookmarks: at === 0 ? [[COMPARISON]] : [],
  }));

function certificateSlots(exhibits: Prepared[]): Slot[] {
  return exhibits.flatMap(({ number, certificate: leaf }) =>
    leaf
      ? {
          leaf,
          number,
          caption: `证据 ${number} 的${leaf.label.zh}${leaf.withoutJpeg ? '（图片已略去）' : ''}`,
        }
      : [],
  );
}

function pagesIn(grid: Grid, slots: Slot[]): VolumePage[] {
  const count = grid[0] * grid[1];
  return Array.from({ length: Math.ceil(slots.length / count) }, (_, at) => ({
    ...{ title: ANNEX, grid, isTurned: count === 2, slots: slots.slice(at * count, (at + 1) * count) },
    facts: '以下是证书首页的复制件，不含电子签名。完整的证书随原件保存；未附原件的，可向提交人索取。',
    bookmarks: at === 0 ? [[ANNEX]] : [],
  }));
}

/** Certificates are as large as they can be while they and the title pages take at most a quarter of the volumes. */
export function annexPages(exhibits: Prepared[], contentPages: number, titlePages: number): VolumePage[] {
  const choices = ANNEX_GRIDS.map((grid) => pagesIn(grid, certificateSlots(exhibits)));
  const fewest = choices.at(-1)?.length;
  const isSmall = ({ length }: VolumePage[]) =>
    length === fewest || length + titlePages <= MOST_OVERHEAD * (contentPages + length + titlePages);
  return choices.find(isSmall) ?? [];
}

/** An exhibit's own file has its part of each page under the same number, and then its certificate at full size. */
export function ownPages(one: Prepared, numbered: VolumePage[]): VolumePage[] {
  const own = numbered.flatMap((page) => {
    const slots = page.slots.filter(({ number }) => number === one.number);
    return slots.length > 0
      ? { ...page, slots, title: titleOf(one), facts: factsOf(one), bookmarks: [] }
      : [];
  });
  return [...own, ...pagesIn([1, 1], certificateSlots([one])).map((page) => ({ ...page, bookmarks: [] }))];
}
