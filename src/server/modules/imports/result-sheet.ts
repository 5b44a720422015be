import { and, eq } from 'drizzle-orm';
import type { Following } from '#generated/types';
import { PAGE_TEXTS } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { FOLLOWING_TEXTS, placeOf, ROW_STATE_TEXTS } from '#rules/row-texts';
import { platformName, platformOf } from '#rules/sites';
import type { Locale, Text } from '#rules/text';
import { writeLongWorkbook, type LongTable } from '#sheets';
import { inChunks, type Db } from '../../db/database';
import { allPages, inPages, mapPages } from '../../db/pages';
import type { Uses } from '../../services';
import { ownedBy, type Viewer } from '../accounts';
import { captures } from '../captures';
import { attestations, nameOf, summaryColumns } from '../evidence';
import { rowState, skippedRows, withRecord, type BatchRow } from './find';

const TEXTS = {
  results: { zh: '取证结果', en: 'Results' },
  sellers: { zh: '按卖家汇总', en: 'By seller' },
  skipped: { zh: '未取证的行', en: 'Skipped rows' },
  seller: { zh: '卖家或作者（自动识别）', en: 'Seller or author (derived)' },
  noSeller: { zh: '（未识别）', en: '(not found)' },
  platform: { zh: '平台', en: 'Platform' },
  row: { zh: '行号', en: 'Row' },
  name: { zh: '名称', en: 'Name' },
  link: { zh: '网址', en: 'Link' },
  links: { zh: '网址数', en: 'Links' },
  state: { zh: '结果', en: 'Outcome' },
  reason: { zh: '原因', en: 'Reason' },
  httpStatus: { zh: 'HTTP 状态码', en: 'HTTP status' },
  page: { zh: '页面性质（自动识别）', en: 'What the page was (derived)' },
  title: { zh: '标题（自动识别）', en: 'Title (derived)' },
  price: { zh: '价格（自动识别）', en: 'Price (derived)' },
  currency: { zh: '币种（自动识别）', en: 'Currency (derived)' },
  productId: { zh: '商品编号（自动识别）', en: 'Product id (derived)' },
  sales: { zh: '销量（自动识别）', en: 'Sales (derived)' },
  salesAtLeast: { zh: '销量下限（自动识别）', en: 'Sales, at least (derived)' },
  reviews: { zh: '评价数（自动识别）', en: 'Reviews (derived)' },
  dispatchPlace: { zh: '发货地（自动识别）', en: 'Dispatched from (derived)' },
  company: { zh: '经营主体（自动识别）', en: 'Company (derived)' },
  creditCode: { zh: '统一社会信用代码（自动识别）', en: 'Credit code (derived)' },
  companyAddress: { zh: '经营地址（自动识别）', en: "Company's address (derived)" },
  authorId: { zh: '账号 ID（自动识别）', en: 'Account id (derived)' },
  published: { zh: '发布时间（自动识别）', en: 'Published (derived)' },
  reads: { zh: '阅读或播放数（自动识别）', en: 'Reads or plays (derived)' },
  likes: { zh: '点赞数（自动识别）', en: 'Likes (derived)' },
  substituteFont: { zh: '（替换字体，请看截图）', en: '(substitute font: see the screenshot)' },
  shopPage: { zh: '店铺页', en: "Shop's page" },
  licence: { zh: '营业执照', en: 'Business licence' },
  no: { zh: '保全编号', en: 'Number' },
  sealedAt: { zh: '封存时间', en: 'Sealed' },
  manifest: { zh: '清单 SHA-256', en: 'Manifest SHA-256' },
  earlier: { zh: '此前不完整的取证', en: 'Earlier partial captures' },
  labels: { zh: '标签', en: 'Labels' },
  remark: { zh: '备注', en: 'Remark' },
  content: { zh: '内容', en: 'Content' },
} satisfies Record<string, Text>;

const LAST_READINGS = [
  ...([
    'sales',
    'salesAtLeast',
    'reviews',
    'dispatchPlace',
    'company',
    'creditCode',
    'companyAddress',
  ] as const),
  ...(['authorId', 'published', 'reads', 'likes'] as const),
];

/** In the batch's order, and each row's oldest attempt first. */
export async function attemptsOf(db: Db, viewer: Viewer, batchId: string) {
  const { position, id, place, nextAttemptId } = captures;
  const select = () =>
    db
      .select({ ...summaryColumns, place, nextAttemptId, state: rowState })
      .from(captures)
      .innerJoin(attestations, withRecord)
      .$dynamic();
  const attempts = await allPages(
    inPages(select, and(eq(captures.batchId, batchId), ownedBy(attestations, viewer)), { position, id }),
  );
  return attempts.sort((a, b) => a.position - b.position || a.createdAt.getTime() - b.createdAt.getTime());
}

type Attempt = Awaited<ReturnType<typeof attemptsOf>>[number];

/** A row's latest attempt, with those before it. */
type Row = Attempt & { earlier: Attempt[] };
type Column<Item> = [heading: Text, cell: (item: Item) => string | number | undefined];

function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** A failed retry has extracted nothing, so its row shows what the attempt before it extracted. */
const latestAttempts = (attempts: Attempt[]): Row[] =>
  groupBy(attempts, ({ position }) => position).flatMap((group) => {
    const latest = group.find(({ nextAttemptId }) => !nextAttemptId);
    const extracted = group.findLast((attempt) => attempt.extracted)?.extracted ?? null;
    return latest ? { ...latest, extracted, earlier: group.filter((attempt) => attempt !== latest) } : [];
  });

const sellerOf = ({ extracted }: Row) => extracted?.seller ?? extracted?.author;

const siteOf = ({ extracted, source }: Row) =>
  extracted?.platform ?? (source ? platformOf(new URL(source)) : '');

/** The seller with the most links first, and the links without one last. */
const bySeller = (rows: Row[]) =>
  groupBy(rows, (row) => JSON.stringify([siteOf(row), sellerOf(row)])).sort(
    (a, b) => Number(!a.some(sellerOf)) - Number(!b.some(sellerOf)) || b.length - a.length,
  );

interface Options {
  locale: Locale;
  attempts: Attempt[];
  /** By attestation id: why its package is not in the download. */
  faults?: Map<string, Text>;
}

export async function resultSheet({ db, config }: Uses<'db' | 'config'>, batch: BatchRow, options: Options) {
  const { locale, attempts, faults } = options;
  const table = <Item>(name: Text, items: Item[], columns: Column<Item>[]): LongTable => ({
    name: name[locale],
    headings: columns.map(([heading]) => heading[locale]),
    pages: mapPages(inChunks(items), (some) => some.map((item) => columns.map(([, cell]) => cell(item)))),
  });
  const seller = (row?: Row) => (row && sellerOf(row)) ?? TEXTS.noSeller[locale];
  const site = (row?: Row) => row && platformName(siteOf(row))[locale];
  const following = (state?: Following) => state && FOLLOWING_TEXTS[state][locale];
  const reading = (name: 'price' | (typeof LAST_READINGS)[number]): Column<Row> => [
    TEXTS[name],
    ({ extracted }) =>
      extracted?.substituteFont?.includes(name) ? TEXTS.substituteFont[locale] : extracted?.[name],
  ];
  const faultsOf = (row: Row) => [row, ...row.earlier].flatMap(({ id }) => faults?.get(id) ?? []);
  const counting = (state: Row['state']): Column<Row[]> => [
    ROW_STATE_TEXTS[state],
    (rows) => rows.filter((row) => row.state === state).length,
  ];

  const sellers = bySeller(latestAttempts(attempts));
  return writeLongWorkbook([
    table(TEXTS.results, sellers.flat(), [
      [TEXTS.seller, seller],
      [TEXTS.platform, site],
      [TEXTS.row, ({ place }) => (place?.sheet ? placeOf(place) : place?.row)],
      [TEXTS.name, nameOf],
      [TEXTS.link, ({ source }) => source ?? undefined],
      [TEXTS.state, ({ state }) => ROW_STATE_TEXTS[state][locale]],
      [TEXTS.reason, (row) => [...faultsOf(row), ...row.warnings].map((text) => text[locale]).join('\n')],
      [TEXTS.httpStatus, ({ httpStatus }) => httpStatus ?? undefined],
      [TEXTS.title, ({ extracted }) => extracted?.title ?? extracted?.caption],
      reading('price'),
      [TEXTS.currency, ({ extracted }) => extracted?.currency],
      [TEXTS.productId, ({ extracted }) => extracted?.productId],
      [TEXTS.shopPage, ({ extracted }) => following(extracted?.shopPage)],
      [TEXTS.licence, ({ extracted }) => following(extracted?.licence)],
      [TEXTS.no, ({ no, sealedAt }) => (sealedAt ? no : undefined)],
      [TEXTS.sealedAt, ({ sealedAt }) => (sealedAt ? formatInstant(sealedAt, config.timeZone) : undefined)],
      [TEXTS.manifest, ({ manifestSha256 }) => manifestSha256 ?? undefined],
      [TEXTS.earlier, ({ earlier }) => earlier.map(({ no }) => no).join('\n')],
      [TEXTS.labels, ({ labels }) => labels.join(', ')],
      [TEXTS.remark, ({ remark }) => remark],
      [TEXTS.page, ({ page }) => (page ? PAGE_TEXTS[page][locale] : undefined)],
      ...LAST_READINGS.map(reading),
    ]),
    table(TEXTS.sellers, sellers, [
      [TEXTS.seller, ([first]) => seller(first)],
      [TEXTS.platform, ([first]) => site(first)],
      [TEXTS.links, (rows) => rows.length],
      ...(
        ['complete', 'gone', 'partial', 'failed', 'cancelled', 'deleted', 'running', 'queued'] as const
      ).map(counting),
    ]),
    table(TEXTS.skipped, await skippedRows(db, batch), [
      [TEXTS.row, (place) => (place.sheet ? placeOf(place) : place.row)],
      [TEXTS.content, ({ text }) => text],
      [TEXTS.reason, ({ message }) => message[locale]],
    ]),
  ]);
}
