import { and, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import { anyContains, type Window } from '../../../http/paging';
import { attestations } from '../tables';
import { withNumber } from './find';

const { accountId, name, source, remark, no, extracted } = attestations;

/** In the same order as in the index `attestations_searched`, or the index is not used. */
const TEXTS = [name, source, remark, no, sql`${extracted} ->> 'seller'`, sql`${extracted} ->> 'author'`];

/** A character outside ASCII, or any three, as in `search_grams`. */
const HAS_GRAM = /\P{ASCII}|.{3}/su;

export function matchesSearch(typed = '') {
  const search = typed.trim();
  return search ? or(withNumber(search), anyContains(search, ...TEXTS)) : undefined;
}

const GRAMS = sql`search_grams(${accountId}, ${sql.join(TEXTS, sql`, `)})`;

/** Ids are random, so the lowest are a fair sample. */
const SAMPLED_GRAMS = sql`select id, unnest(${GRAMS}) as gram from (select * from ${attestations} order by id limit 12) as ${attestations}`;

/**
 * True for each of the holder's rows that matches, and for few others.
 * Grams that most rows have, such as those of "https", are left out: they narrow nothing, and are slow to read.
 */
function mayMatch(holderId: string, search: string) {
  const rareGrams = sql`
    select gram from (
      select gram, count(distinct id) as seen, row_number() over (order by count(distinct id)) as place
      from unnest(search_grams(${holderId}::uuid, ${search}::text)) as gram left join (${SAMPLED_GRAMS}) as sample using (gram)
      group by gram) as counted
    where seen < 6 or place = 1`;
  return or(withNumber(search), sql`${GRAMS} @> array(${rareGrams})`);
}

/** Reading more than this many times `reach` in order takes longer than fetching every match by the index. */
const FURTHEST = 6;

interface Scope {
  holderId: string;
  where: SQL | undefined;
  order: SQL[];
  reach: number;
}

/**
 * The planner cannot tell a common term from a rare one, and either mistake reads the whole table.
 * So the first `reach` rows are read in order, which fills the page for a common term. The index finds any other.
 */
export async function searchMany(
  db: Db,
  search: string,
  { holderId, where, order, reach }: Scope,
  { limit, offset }: Window,
) {
  const ordered = sql.join(order, sql`, `);
  async function searchIn(rest: SQL) {
    const [found] = await db
      .select({
        ids: sql<
          string[] | null
        >`(array_agg(${attestations.id}::text order by ${ordered}))[${offset + 1}::int:${offset + limit}::int]`,
        total: sql`count(*)`.mapWith(Number),
      })
      .from(sql`(select * from ${attestations} where ${rest}) as ${attestations}`)
      .where(and(where, matchesSearch(search)));
    return { ids: found?.ids ?? [], total: found?.total ?? 0 };
  }

  const searchFirst = (rows: number) => searchIn(sql`${where} order by ${ordered} limit ${rows}`);
  const end = offset + limit;
  let first = await searchFirst(reach);
  // How much further to read to fill the page at the rate of matches so far, with half as much again to spare.
  const times = (1.5 * end) / first.total;
  if (first.total <= end && times <= FURTHEST) first = await searchFirst(Math.ceil(times * reach));
  if (first.total > end) return { ...first, totalIsLowerBound: true };
  // The offset keeps `where` outside, or the planner would also walk an index of all the holder's rows.
  return searchIn(HAS_GRAM.test(search) ? sql`${mayMatch(holderId, search)} offset 0` : sql`true`);
}
