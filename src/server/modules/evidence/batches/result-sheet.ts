import { eq } from 'drizzle-orm';
import type { Following } from '#generated/types';
import { formatInstant } from '#rules/format';
import { FOLLOWING_TEXTS, placeOf, ROW_STATE_TEXTS } from '#rules/row-texts';
import { platformName, platformOf } from '#rules/sites';
import type { Locale, Text } from '#rules/text';
import { writeLongWorkbook, type LongTable } from '#sheets';
import { inChunks, type Db } from '../../../db/database';
import { allPages, inPages, mapPages } from '../../../db/pages';
import type { Uses } from '../../../services';
import { summaryColumns } from '../records/list';
import { nameOf } from '../records/views';
import { attestations } from '../tables';
import { skippedRows, type BatchRow } from './find';
import { rowState } from './row-state';
import { SHEET_TEXTS as TEXTS } from './sheet-texts';

export function attemptsOf(db: Db, batchId: string) {
  const { position, createdAt, id } = attestations;
  const select = () =>
    db
      .select({ ...summaryColumns, state: rowState })
      .from(attestations)
      .$dynamic();
  return allPages(inPages(select, eq(attestations.batchId, batchId), { position, createdAt, id }));
}

export type Attempt = Awaited<ReturnType<typeof attemptsOf>>[number];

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

/** A retry that failed has read nothing, and keeps the reading of the attempt before it. */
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
      [TEXTS.price, ({ extracted }) => extracted?.price],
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
    ]),
    table(TEXTS.sellers, sellers, [
      [TEXTS.seller, ([first]) => seller(first)],
      [TEXTS.platform, ([first]) => site(first)],
      [TEXTS.links, (rows) => rows.length],
      ...(['complete', 'partial', 'failed', 'cancelled', 'deleted', 'running', 'queued'] as const).map(
        counting,
      ),
    ]),
    table(TEXTS.skipped, await skippedRows(db, batch), [
      [TEXTS.row, (place) => (place.sheet ? placeOf(place) : place.row)],
      [TEXTS.content, ({ text }) => text],
      [TEXTS.reason, ({ message }) => message[locale]],
    ]),
  ]);
}
