import { and, eq, gt, inArray, isNull, lt, notExists } from 'drizzle-orm';
import type { NewSelection, Selection, SelectionFilter } from '#generated/types';
import type { Text } from '#rules/text';
import { idsOf, inChunks, only, type Db } from '../../db/database';
import { inPages } from '../../db/pages';
import type { Caller } from '../../http/call';
import { ApiError, invalidAt, type ErrorKind } from '../../http/errors';
import { DAY, fromNow } from '../../time';
import { ownerOf, personalTo } from '../accounts';
import { asSeenBy, attestations, EVIDENCE_ERRORS, readableBy, summaryColumns } from '../evidence';
import { prepareSearch } from '../reading';
import { filteredFor } from '../records';
import { bulkActions, isUnfinished, selections } from './tables';

const MOST = 50_000;
const PAGE_ROWS = 2000;
const LIFETIME_MS = DAY;

export const SELECTION_ERRORS = {
  gone: {
    status: 404,
    code: '404309',
    zh: '这次选择不存在或已过期，请重新选择。',
    en: 'This selection is unknown or has expired. Select again.',
  },
  empty: { status: 409, code: '409317', zh: '没有符合条件的证据。', en: 'No evidence matches.' },
  tooMany: {
    status: 413,
    code: '413303',
    zh: '一次最多 {limit} 份证据。请缩小范围。',
    en: 'That is more than {limit} records. Choose fewer.',
  },
} satisfies Record<string, ErrorKind>;

const JUST_ONE = {
  zh: '请给出证据列表或筛选条件，且只给一种。',
  en: 'Give either the records or a filter.',
} satisfies Text;

const { id, createdAt, position, purgedAt } = attestations;

/** It may take many statements, so call it outside a transaction. */
export async function idsMatching(db: Db, caller: Caller, filter: SelectionFilter) {
  const where = and(
    await filteredFor(db, caller, filter),
    (await prepareSearch(db, caller, filter))?.matches,
  );
  const keys = { createdAt, position, id };
  const ids: string[] = [];
  for await (const page of inPages(
    () => db.select(keys).from(attestations).$dynamic(),
    where,
    keys,
    PAGE_ROWS,
  )) {
    if (ids.push(...idsOf(page)) > MOST) throw new ApiError(SELECTION_ERRORS.tooMany, { limit: MOST });
  }
  if (ids.length === 0) throw new ApiError(SELECTION_ERRORS.empty);
  return ids;
}

async function idsGiven(db: Db, caller: Caller, given: string[]) {
  const rows = await db
    .select({ id })
    .from(attestations)
    .where(and(inArray(id, given), readableBy(caller), isNull(purgedAt)))
    .orderBy(createdAt, position, id);
  if (rows.length < given.length) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return idsOf(rows);
}

export async function saveSelection(db: Db, caller: Caller, attestationIds: string[]): Promise<Selection> {
  const values = { ...ownerOf(caller), attestationIds, total: attestationIds.length };
  return only(
    await db.insert(selections).values(values).returning({ id: selections.id, total: selections.total }),
  );
}

export async function createSelection(db: Db, caller: Caller, { attestationIds, filter }: NewSelection) {
  if (!attestationIds === !filter) throw invalidAt('attestationIds', JUST_ONE);
  const ids = await (filter ? idsMatching(db, caller, filter) : idsGiven(db, caller, attestationIds ?? []));
  return saveSelection(db, caller, ids);
}

export async function findSelection(db: Db, caller: Caller, selectionId: string) {
  const isOwn = and(personalTo(selections, ownerOf(caller)), gt(selections.createdAt, fromNow(-LIFETIME_MS)));
  const [row] = await db
    .select()
    .from(selections)
    .where(and(eq(selections.id, selectionId), isOwn));
  if (!row) throw new ApiError(SELECTION_ERRORS.gone);
  return row;
}

/** Those that the caller still sees, in the selection's order. */
export async function selectedRows(db: Db, caller: Caller, ids: string[]) {
  const rows = [];
  for (const some of inChunks(ids)) {
    const isSeen = and(inArray(id, some), readableBy(caller), isNull(purgedAt));
    const found = await db
      .select(summaryColumns)
      .from(attestations)
      .where(isSeen)
      .orderBy(createdAt, position, id);
    rows.push(...found.map((row) => asSeenBy(caller, row)));
  }
  return rows;
}

export function forgetOldSelections(db: Db) {
  const inUse = db
    .select({ id: bulkActions.id })
    .from(bulkActions)
    .where(and(eq(bulkActions.selectionId, selections.id), isUnfinished));
  return db
    .delete(selections)
    .where(and(lt(selections.createdAt, fromNow(-2 * LIFETIME_MS)), notExists(inUse)));
}
