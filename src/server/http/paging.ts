import { and, asc, desc, gte, ilike, lt, or, type AnyColumn, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { SortType } from '#generated/types';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Config } from '../config';
import { containing } from '../db/database';
import type { Uses } from '../services';
import { invalidAt } from './errors';

export interface Window {
  limit: number;
  offset: number;
}

export function windowOf(
  { maxPageSize }: Config,
  { page = 1, pageSize = 20 }: { page?: number; pageSize?: number },
): Window {
  if (pageSize > maxPageSize) throw invalidAt('pageSize', VALIDATION_TEXTS.maximum, { limit: maxPageSize });
  return { limit: pageSize, offset: (page - 1) * pageSize };
}

export const wholeList = <Item>(list: Item[]) => ({ list, total: list.length });

/** Newest first unless asked otherwise. The last column must be unique, or pages could overlap. */
export const orderOf = ({ sortType }: { sortType?: SortType }, ...columns: AnyColumn[]) =>
  columns.map((column) => (sortType === 'ascend' ? asc : desc)(column));

export function pageOfList<Item>(list: Item[], { limit, offset }: Window) {
  return { list: list.slice(offset, offset + limit), total: list.length };
}

/** One page of a table's rows, with the number of all that match. */
export async function pageOfRows<Table extends PgTable>(
  { db, config }: Uses<'db' | 'config'>,
  table: Table,
  query: Parameters<typeof windowOf>[1],
  { where, order }: { where: SQL | undefined; order: SQL[] },
): Promise<{ rows: Table['$inferSelect'][]; total: number }> {
  const { limit, offset } = windowOf(config, query);
  const source: PgTable = table;
  const rows = await db
    .select()
    .from(source)
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .offset(offset);
  return { rows, total: await db.$count(source, where) };
}

/** Holds when any of the columns contains the search text, and when there is none. */
export const anyContains = (typed: string | undefined, ...columns: (AnyColumn | SQL)[]) =>
  typed?.trim() ? or(...columns.map((column) => ilike(column, containing(typed.trim())))) : undefined;

/** From one instant, and before another. Either may be left out. */
export const within = (column: AnyColumn, from: string | undefined, before: string | undefined) =>
  and(from ? gte(column, new Date(from)) : undefined, before ? lt(column, new Date(before)) : undefined);

export const changedSince = (column: AnyColumn, query: { changedSince?: string }) =>
  within(column, query.changedSince, undefined);
