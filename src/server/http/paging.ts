import { asc, desc, type AnyColumn } from 'drizzle-orm';
import type { SortType } from '#generated/types';
import { fill } from '#rules/text';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Config } from '../config';
import { invalid } from './errors';

export interface Window {
  limit: number;
  offset: number;
}

export function windowOf(
  { maxPageSize }: Config,
  { page = 1, pageSize = 20 }: { page?: number; pageSize?: number },
): Window {
  if (pageSize > maxPageSize) {
    throw invalid({ field: 'pageSize', message: fill(VALIDATION_TEXTS.maximum, { limit: maxPageSize }) });
  }
  return { limit: pageSize, offset: (page - 1) * pageSize };
}

export const wholeList = <Item>(list: Item[]) => ({ list, total: list.length });

/** Newest first unless asked otherwise. The last column must be unique, or pages could overlap. */
export const orderOf = ({ sortType }: { sortType?: SortType }, ...columns: AnyColumn[]) =>
  columns.map((column) => (sortType === 'ascend' ? asc : desc)(column));

export function pageOfList<Item>(list: Item[], { limit, offset }: Window) {
  return { list: list.slice(offset, offset + limit), total: list.length };
}
