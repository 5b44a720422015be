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
import type { AttestationList, AttestationQuery, EvidenceType, SelectionFilter } from '#generated/types';
import type { QueryOf } from '#rules/contract';
import { idsOf, type Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { changedSince, orderOf, pageOfList, windowOf, within } from '../../http/paging';
import type { Uses } from '../../services';
import { ownedBy } from '../accounts';
import { captures, summariseCaptures } from '../captures';
import { findCase } from '../cases';
import { attestations, inCase, summaryColumns } from '../evidence';
import { prepareSearch, searchMany, withHits } from '../reading';

/** How many rows past the page a list counts. Counting all would take longer with every record. */
const COUNT_AHEAD = 1000;

// As a literal, to fit the partial index.
const isLabelled = sql`${attestations.labels} <> '{}'`;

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

type Filter = SelectionFilter & Pick<AttestationQuery, 'deleted'>;

/** The records that the caller sees and that pass the filter, apart from its search. */
export async function filteredFor(db: Db, caller: Caller, filter: Filter) {
  const { type, types, status, outcome, label, caseId, externalId, createdFrom, createdBefore, deleted } =
    filter;
  return and(
    // Whoever sees a case sees all that is in it, and that may be an office's record too.
    caseId ? inCase([(await findCase(db, caller, caseId)).id]) : ownedBy(attestations, caller),
    deleted
      ? and(isNotNull(attestations.purgeAt), isNull(attestations.purgedAt))
      : isNull(attestations.purgeAt),
    type && eq(attestations.type, type),
    types && inArray(attestations.type, types),
    status && eq(attestations.status, status),
    outcome && eq(attestations.outcome, outcome),
    label || externalId ? eq(attestations.accountId, caller.holder.id) : undefined,
    label ? and(isLabelled, arrayContains(attestations.labels, [label])) : undefined,
    externalId ? eq(attestations.externalId, externalId) : undefined,
    within(attestations.createdAt, createdFrom, createdBefore),
    changedSince(attestations.updatedAt, filter),
  );
}

/** One page of the caller's evidence, however much there is. */
async function listOwned(
  { db, config }: Uses<'db' | 'config'>,
  caller: Caller,
  query: AttestationQuery,
  among: SQL | undefined,
): Promise<AttestationList> {
  const where = and(await filteredFor(db, caller, query), among);
  const order = orderOf(query, attestations.createdAt, attestations.position, attestations.id);
  const window = windowOf(config, query);
  const page = async (which: SQL | undefined, offset: number) =>
    summariseCaptures(
      db,
      caller,
      await db
        .select(summaryColumns)
        .from(attestations)
        .where(which)
        .orderBy(...order)
        .limit(window.limit)
        .offset(offset),
    );
  const reach = window.offset + window.limit + COUNT_AHEAD;
  const counted = await countUpTo(db, where, order, reach + 1);
  const search = await prepareSearch(db, caller, query);
  if (!search) {
    const list = await page(where, window.offset);
    return counted > reach ? { list, total: reach, totalIsLowerBound: true } : { list, total: counted };
  }
  async function searchFew(matches: SQL | undefined) {
    const found = await db
      .select({ id: attestations.id })
      .from(attestations)
      .where(and(where, matches))
      .orderBy(...order);
    const { list: ids, total } = pageOfList(idsOf(found), window);
    return { ids, total };
  }
  const { ids, ...totals } = await (counted > reach
    ? searchMany(db, search, { where, order }, window)
    : searchFew(search.matches));
  return { list: await withHits(db, search, await page(inArray(attestations.id, ids), 0)), ...totals };
}

export const listAttestations = (
  services: Uses<'db' | 'config'>,
  caller: Caller,
  query: AttestationQuery,
  types?: readonly EvidenceType[],
) => listOwned(services, caller, query, types && inArray(attestations.type, types));

/** The records that an order can take or, with digests, a bundle. */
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
  const ofKind = query.withDigests ? undefined : ne(type, 'hash');
  return listOwned(services, caller, query, and(eq(status, 'collected'), ofKind, inBatch, among));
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
