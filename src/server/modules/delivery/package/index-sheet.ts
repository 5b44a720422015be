import { OUTCOME_TEXTS, PAGE_TEXTS, TYPE_TEXTS } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { say, type Locale, type Text } from '#rules/text';
import { writeLongWorkbook } from '#sheets';
import { inChunks } from '../../../db/database';
import { mapPages } from '../../../db/pages';
import type { Uses } from '../../../services';
import { nameOf, type SummaryRow } from '../../evidence';
import type { Archive } from './archive';

const TEXTS = {
  index: { zh: '证据索引', en: 'Index' },
  name: { zh: '名称', en: 'Name' },
  type: { zh: '类型', en: 'Type' },
  source: { zh: '来源', en: 'Source' },
  no: { zh: '保全编号', en: 'Number' },
  sealedAt: { zh: '封存时间', en: 'Sealed' },
  outcome: { zh: '结果', en: 'Outcome' },
  page: { zh: '页面性质（自动识别）', en: 'What the page was (derived)' },
  package: { zh: '证据包', en: 'Package' },
  leftOut: { zh: '未收入的原因', en: 'Why it was left out' },
  sha256: { zh: '文件 SHA-256', en: "File's SHA-256" },
  sm3: { zh: '文件 SM3', en: "File's SM3" },
  manifest: { zh: '清单 SHA-256', en: 'Manifest SHA-256' },
  labels: { zh: '标签', en: 'Labels' },
  remark: { zh: '备注', en: 'Remark' },
  unseen: {
    zh: '另有 {count} 份证据已被清除，或已不可见，未收入。',
    en: 'Left out, because they are purged or can no longer be seen: {count} more.',
  },
} satisfies Record<string, Text>;

type Column = [heading: Text, cell: (row: SummaryRow) => string | null | undefined];

interface Options {
  locale: Locale;
  /** Labels and remarks, which are for the firm alone. */
  withNotes?: boolean;
  /** How many more were asked for, of which nothing can be said. */
  unseen?: number;
}

/** Adds the records' packages, and a sheet that accounts for each record. */
export async function addIndexedPackages(
  { config }: Uses<'config'>,
  archive: Archive,
  rows: SummaryRow[],
  { locale, withNotes, unseen }: Options,
) {
  const faults = await archive.addPackages(rows);
  const notes: Column[] = [
    [TEXTS.labels, ({ labels }) => labels.join(', ')],
    [TEXTS.remark, ({ remark }) => remark],
  ];
  const columns: Column[] = [
    [TEXTS.name, nameOf],
    [TEXTS.type, ({ type }) => TYPE_TEXTS[type][locale]],
    [TEXTS.source, ({ source }) => source],
    [TEXTS.no, ({ no }) => no],
    [TEXTS.sealedAt, ({ sealedAt }) => sealedAt && formatInstant(sealedAt, config.timeZone)],
    [TEXTS.outcome, ({ outcome }) => outcome && OUTCOME_TEXTS[outcome][locale]],
    [TEXTS.page, ({ page }) => page && PAGE_TEXTS[page][locale]],
    [TEXTS.package, ({ id, no }) => (faults.has(id) ? undefined : `packages/${no}.zip`)],
    [TEXTS.leftOut, ({ id }) => faults.get(id)?.[locale]],
    [TEXTS.sha256, ({ sha256 }) => sha256],
    [TEXTS.sm3, ({ sm3 }) => sm3],
    [TEXTS.manifest, ({ manifestSha256 }) => manifestSha256],
    ...(withNotes ? notes : []),
  ];
  async function* pages() {
    yield* mapPages(inChunks(rows), (some) =>
      some.map((row) => columns.map(([, cell]) => cell(row) ?? undefined)),
    );
    if (unseen) yield [[say(TEXTS.unseen, locale, { count: unseen })]];
  }
  const headings = columns.map(([heading]) => heading[locale]);
  archive.add(
    'index.xlsx',
    await writeLongWorkbook([{ name: TEXTS.index[locale], headings, pages: pages() }]),
  );
}
