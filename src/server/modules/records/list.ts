import {
  and,
  arrayContains,
  count,
  desc,
  eq,
  inArray,
  isNotNull,
  isNull,
  ne,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { AttestationList, AttestationQuery, EvidenceType } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { type Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { orderOf, windowOf, within, type Window } from '../../http/paging';
import type { Uses } from '../../services';
import { ownedBy } from '../accounts';
import { captures, summariseCaptures } from '../captures';
import { attestations, matchesSearch, searchMany, summaryColumns } from '../evidence';

/** How many rows past the page a list counts. Counting all would take longer with every record. */
const COUNT_AHEAD = 1000;

// As a literal, to fit the partial index.
const isLabelled = sql`${attestations.labels} <> '{}'`;

async function summaries(db: Db, where: SQL | undefined, order: SQL[], { limit, offset }: Window) {
  const rows = await db
    .select(summaryColumns)
    .from(attestations)
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .offset(offset);
  return summariseCaptures(db, rows);
}

/** It keeps the list's order, or the planner may scan the table from its start. */
async function countUpTo(db: Db, where: SQL | undefined, order: SQL[], most: number) {
  const some = db
    .select({ id: attestations.id })
    .from(attestations)
    .where(where)
    .orderBy(...order)
    .limit(most);
  return db.$count(some.as('some'));
}

function filtersOf({ type, status, outcome, label, createdFrom, createdBefore, deleted }: AttestationQuery) {
  return and(
    deleted
      ? and(isNotNull(attestations.purgeAt), isNull(attestations.purgedAt))
      : isNull(attestations.purgeAt),
    type && eq(attestations.type, type),
    status && eq(attestations.status, status),
    outcome && eq(attestations.outcome, outcome),
    label ? and(isLabelled, arrayContains(attestations.labels, [label])) : undefined,
    within(attestations.createdAt, createdFrom, createdBefore),
  );
}

/** One page of the caller's evidence, however much there is. */
async function listOwned(
  { db, config }: Uses<'db' | 'config'>,
  caller: Caller,
  query: AttestationQuery,
  among: SQL | undefined,
): Promise<AttestationList> {
  const where = and(ownedBy(attestations, caller), among, filtersOf(query));
  const order = orderOf(query, attestations.createdAt, attestations.position, attestations.id);
  const window = windowOf(config, query);
  const reach = window.offset + window.limit + COUNT_AHEAD;
  const counted = await countUpTo(db, where, order, reach + 1);
  const search = query.q?.trim();
  if (!search) {
    const list = await summaries(db, where, order, window);
    return counted > reach ? { list, total: reach, totalIsLowerBound: true } : { list, total: counted };
  }
  if (counted <= reach) {
    const matches = and(where, matchesSearch(search));
    return {
      list: await summaries(db, matches, order, window),
      total: await db.$count(attestations, matches),
    };
  }
  const { ids, ...totals } = await searchMany(
    db,
    search,
    { holderId: caller.holder.id, where, order, reach },
    window,
  );
  return {
    list: await summaries(db, inArray(attestations.id, ids), order, { ...window, offset: 0 }),
    ...totals,
  };
}

export const listAttestations = (
  services: Uses<'db' | 'config'>,
  caller: Caller,
  query: AttestationQuery,
  types?: readonly EvidenceType[],
) => listOwned(services, caller, query, types && inArray(attestations.type, types));

/** The records that `findExhibitable` accepts. */
export function listExhibitable(
  services: Uses<'db' | 'config'>,
  caller: Caller,
  query: QueryOf<'listEligibleEvidence'>,
  among?: SQL,
) {
  const { id, status, type } = attestations;
  const rowsOf = (batchId: string) =>
    services.db.select({ id: captures.id }).from(captures).where(eq(captures.batchId, batchId));
  const inBatch = query.batchId ? inArray(id, rowsOf(query.batchId)) : undefined;
  return listOwned(services, caller, query, and(eq(status, 'collected'), ne(type, 'hash'), inBatch, among));
}

export function listLabels(db: Db, caller: Caller) {
  const used = db
    .select({ label: sql<string>`unnest(${attestations.labels})`.as('label') })
    .from(attestations)
    .where(and(ownedBy(attestations, caller), isLabelled, isNull(attestations.purgeAt)))
    .as('used');
  return db
    .select({ label: used.label, count: count() })
    .from(used)
    .groupBy(sql`label`)
    .orderBy(desc(count()), sql`label`);
}
