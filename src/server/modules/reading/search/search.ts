import { and, eq, gt, gte, isNotNull, lt, ne, or, sql, type AnyColumn, type SQL } from 'drizzle-orm';
import { idsOf, type Db } from '../../../db/database';
import { anyContains, type Window } from '../../../http/paging';
import type { Viewer } from '../../accounts';
import { namesOfCases } from '../../cases';
import { attestations, files, inCase, withNumber } from '../../evidence';
import { passages } from '../tables';

const { id, accountId, isIndexed, purgedAt, name, source, remark, no, labels, extracted } = attestations;

export interface Search {
  folded: string;
  /** The passages that the viewer may be told of. */
  isOpen: SQL | undefined;
  /** Whether a record matches. */
  matches: SQL | undefined;
  /** The same without the index, which is quicker for a few records. */
  matchesDirectly: SQL | undefined;
  /** Selects the records that have all the search's grams in one passage. They are the matches, and few others. */
  likely: SQL;
  /** Every other record that may match. */
  alsoLikely: SQL | undefined;
}

/** The records with a file or a manifest whose digest begins so. */
async function withDigest(db: Db, { holder }: Viewer, typed: string) {
  const start = /^[\da-f]{8,64}$/.exec(typed.replace(/[\s:]/g, ''))?.[0];
  if (!start) return [];
  const begins = (...columns: AnyColumn[]) =>
    or(...columns.map((column) => and(gte(column, start), lt(column, `${start}g`))));
  const own = await db
    .select({ id })
    .from(attestations)
    .where(
      and(
        eq(accountId, holder.id),
        begins(attestations.sha256, attestations.sm3, attestations.manifestSha256),
      ),
    );
  const ofFiles = await db
    .selectDistinct({ id: files.attestationId })
    .from(files)
    .where(and(eq(files.accountId, holder.id), isNotNull(files.position), begins(files.sha256, files.sm3)));
  return [...idsOf(own), ...ofFiles.flatMap((file) => file.id ?? [])];
}

/** One value, where `inArray` would send each id apart. */
const isAmong = (ids: string[]) => sql`${id} = any(${`{${ids.join()}}`}::text::uuid[])`;

/** Undefined if nothing was typed. */
export async function prepareSearch(
  db: Db,
  viewer: Viewer,
  { q: typed = '', caseId }: { q?: string; caseId?: string },
): Promise<Search | undefined> {
  if (!typed.trim()) return undefined;
  const { foldText } = await import('#matching');
  const { folded } = foldText(typed);
  if (!folded) return undefined;
  const caseIds = idsOf(
    (await namesOfCases(db, viewer)).filter((row) =>
      [row.name, row.caseNo, row.clientName].some((text) => foldText(text ?? '').folded.includes(folded)),
    ),
  );
  const exactly = or(
    withNumber(typed),
    isAmong(await withDigest(db, viewer, folded)),
    caseIds.length > 0 ? inCase(caseIds) : undefined,
  );
  const isUnindexed = and(eq(accountId, viewer.holder.id), sql`not ${isIndexed} and ${purgedAt} is null`);
  const notes = [
    name,
    source,
    remark,
    no,
    sql`array_to_string(${labels}, ' | ')`,
    sql`${extracted} ->> 'seller'`,
    sql`${extracted} ->> 'author'`,
  ];
  const isOpen = or(gt(passages.position, 0), eq(passages.accountId, viewer.holder.id));
  // The offset keeps the planner from reading every passage at once.
  const inPassage = sql`exists (select from ${passages} where ${and(eq(passages.attestationId, id), isOpen)} and strpos(${passages.folded}, ${folded}) > 0 offset 0)`;
  // A case may hold an office's records. They are indexed under the office's account, and their notes are its own.
  const isOffices = caseId ? and(inCase([caseId]), ne(accountId, viewer.holder.id)) : undefined;
  const outsideIndex = or(
    exactly,
    and(isUnindexed, anyContains(typed, ...notes)),
    isOffices && and(isOffices, or(anyContains(typed, name, source), inPassage)),
  );
  const likely = sql`select ${passages.attestationId} from ${passages}
    where search_grams(${passages.accountId}, ${passages.folded}) @> search_grams(${viewer.holder.id}::uuid, ${folded}::text)`;
  return {
    folded,
    isOpen,
    likely,
    matches: or(outsideIndex, and(sql`${id} in (${likely})`, inPassage)),
    matchesDirectly: or(outsideIndex, inPassage),
    alsoLikely: or(exactly, isUnindexed, isOffices),
  };
}

/** For each place on the pages so far, this many of the first records are read before the index is asked. */
const READ_FIRST = 12;
/** Up to this many likely passages, their records are fetched and sorted. With more, the list is walked in order. */
const FEW = 3000;
/** How many matches past the page are counted. Each costs the reading of its text. */
const COUNT_AHEAD = 100;

/**
 * One page of matches among very many records. The planner cannot tell a common term from a rare one, and either
 * mistake reads the whole table, so this finds out which it is. Each `offset 0` keeps the steps in their order.
 */
export async function searchMany(
  db: Db,
  search: Search,
  { where, order }: { where: SQL | undefined; order: SQL[] },
  { limit, offset }: Window,
) {
  const end = offset + limit;
  const most = end + COUNT_AHEAD;
  const inOrder = (from: SQL) =>
    sql`select * from ${from} where ${where} order by ${sql.join(order, sql`, `)}`;
  const firstMatches = async (rows: SQL, test: SQL | undefined) =>
    idsOf(
      await db
        .select({ id: sql<string>`id` })
        .from(sql`(${rows} offset 0) as ${attestations}`)
        .where(test)
        .limit(most + 1),
    );
  const pageOf = (ids: string[], isLowerBound: boolean) => ({
    ids: ids.slice(offset, end),
    total: Math.min(ids.length, most),
    ...(isLowerBound && { totalIsLowerBound: true }),
  });

  const everything = inOrder(sql`${attestations}`);
  const first = await firstMatches(
    sql`${everything} limit ${Math.min(READ_FIRST * end, FEW)}`,
    search.matchesDirectly,
  );
  if (first.length > end) return pageOf(first, true);

  const likely = await db.$count(sql`(${search.likely} limit ${FEW + 1}) as likely`);
  // The index is asked again within this statement. A record that was indexed between the two would be in neither half.
  const isLikely = or(sql`${id} = any(array(${search.likely}))`, search.alsoLikely);
  const narrowed = sql`(select * from ${attestations} where ${isLikely} offset 0) as ${attestations}`;
  const found = await (likely > FEW
    ? firstMatches(everything, search.matches)
    : firstMatches(inOrder(narrowed), search.matchesDirectly));
  return pageOf(found, found.length > most);
}
