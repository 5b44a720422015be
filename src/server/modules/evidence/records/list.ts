import {
  and,
  arrayContains,
  asc,
  count,
  desc,
  eq,
  getTableColumns,
  gte,
  ilike,
  inArray,
  isNotNull,
  isNull,
  lt,
  or,
  sql,
} from 'drizzle-orm';
import type { AttestationList, AttestationQuery, EvidenceType } from '#generated/types';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { windowOf } from '../../../http/paging';
import type { Uses } from '../../../services';
import { ownedBy } from '../../accounts';
import { attestations } from '../tables';
import { withNumber } from './find';
import { summarise } from './views';

const { manifest: _manifest, ...summaryColumns } = getTableColumns(attestations);

function matching(search: string) {
  const pattern = `%${search.replace(/[\\%_]/g, '\\$&')}%`;
  const { name, source, remark, no } = attestations;
  return or(withNumber(search), ...[name, source, remark, no].map((column) => ilike(column, pattern)));
}

function filtersOf({
  q,
  type,
  status,
  outcome,
  label,
  createdFrom,
  createdBefore,
  deleted,
}: AttestationQuery) {
  return and(
    deleted
      ? and(isNotNull(attestations.purgeAt), isNull(attestations.purgedAt))
      : isNull(attestations.purgeAt),
    q?.trim() ? matching(q.trim()) : undefined,
    type && eq(attestations.type, type),
    status && eq(attestations.status, status),
    outcome && eq(attestations.outcome, outcome),
    label ? arrayContains(attestations.labels, [label]) : undefined,
    createdFrom ? gte(attestations.createdAt, new Date(createdFrom)) : undefined,
    createdBefore ? lt(attestations.createdAt, new Date(createdBefore)) : undefined,
  );
}

export async function listAttestations(
  { db, config }: Uses<'db' | 'config'>,
  caller: Caller,
  query: AttestationQuery,
  types?: readonly EvidenceType[],
): Promise<AttestationList> {
  const where = and(
    ownedBy(attestations, caller),
    types && inArray(attestations.type, types),
    filtersOf(query),
  );
  const { limit, offset } = windowOf(config, query);
  const order = query.sortType === 'ascend' ? asc : desc;
  const rows = await db
    .select(summaryColumns)
    .from(attestations)
    .where(where)
    .orderBy(order(attestations.createdAt), order(attestations.id))
    .limit(limit)
    .offset(offset);
  return { list: rows.map(summarise), total: await db.$count(attestations, where) };
}

export function listLabels(db: Db, caller: Caller) {
  const used = db
    .select({ label: sql<string>`unnest(${attestations.labels})`.as('label') })
    .from(attestations)
    .where(and(ownedBy(attestations, caller), isNull(attestations.purgeAt)))
    .as('used');
  return db
    .select({ label: used.label, count: count() })
    .from(used)
    .groupBy(sql`label`)
    .orderBy(desc(count()), sql`label`);
}
