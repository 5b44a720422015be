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
