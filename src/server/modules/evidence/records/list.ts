import {
  and,
  arrayContains,
  count,
  desc,
  eq,
  getTableColumns,
  ilike,
  inArray,
  isNotNull,
  isNull,
  or,
  sql,
  type SQL,
} from 'drizzle-orm';
import type { AttestationList, AttestationQuery, EvidenceType } from '#generated/types';
import { containing, type Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { orderOf, windowOf, within, type Window } from '../../../http/paging';
import type { Uses } from '../../../services';
import { ownedBy } from '../../accounts';
import { attestations } from '../tables';
import { withNumber } from './find';
import { summarise } from './views';

const { manifest: _manifest, ...summaryColumns } = getTableColumns(attestations);
export { summaryColumns };

export function matching(typed = '') {
  const search = typed.trim();
  if (!search) return undefined;
  const { name, source, remark, no, extracted } = attestations;
  const texts = [name, source, remark, no, sql`${extracted} ->> 'seller'`, sql`${extracted} ->> 'author'`];
  return or(withNumber(search), ...texts.map((text) => ilike(text, containing(search))));
}

export async function pageOfAttestations(
  db: Db,
  where: SQL | undefined,
  order: SQL[],
  { limit, offset }: Window,
): Promise<AttestationList> {
  const rows = await db
    .select(summaryColumns)
    .from(attestations)
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .offset(offset);
  return { list: rows.map(summarise), total: await db.$count(attestations, where) };
}

export function filtersOf({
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
    matching(q),
    type && eq(attestations.type, type),
    status && eq(attestations.status, status),
    outcome && eq(attestations.outcome, outcome),
    label ? arrayContains(attestations.labels, [label]) : undefined,
    within(attestations.createdAt, createdFrom, createdBefore),
  );
}

export function listAttestations(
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
  const order = orderOf(query, attestations.createdAt, attestations.position, attestations.id);
  return pageOfAttestations(db, where, order, windowOf(config, query));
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
