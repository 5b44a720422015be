import type { BaseRecord, CrudFilter, DataProvider, MetaQuery } from '@refinedev/core';
import { fieldsOf } from '#generated/fields';
import type { InputOf, OperationId } from '#rules/contract';
import { call } from '../api/client';
import { DEFAULT_SORT, PAGE_SIZE } from '../constants';
import { API_BASE } from '../host';

/** What the kit passes as Refine's `meta`. The provider knows no resource by name. */
export interface OperationMeta {
  operation: OperationId;
  fixed?: object;
  /** Turns the filters as the URL keeps them into the operation's input. */
  toInput?: (filters: Record<string, unknown>) => object;
  /** Whether this load only refreshes what is on the page. */
  isPoll?: () => boolean;
}

async function run<Data>(meta: MetaQuery | undefined, input: unknown) {
  const { operation, isPoll } = meta as OperationMeta;
  return {
    data: ((await call(operation, input as InputOf<OperationId>, {
      background: isPoll?.(),
    })) ?? {}) as Data,
  };
}

const filterValues = (filters: CrudFilter[] = []): Record<string, unknown> =>
  Object.fromEntries(filters.flatMap((filter) => ('field' in filter ? [[filter.field, filter.value]] : [])));

export const dataProvider: DataProvider = {
  getApiUrl: () => API_BASE,

  getList: async <Row extends BaseRecord>({
    pagination,
    filters,
    sorters,
    meta,
  }: Parameters<DataProvider['getList']>[0]) => {
    const values = filterValues(filters);
    const { operation, toInput, fixed } = meta as OperationMeta;
    const sortType = sorters?.[0]?.order === 'asc' ? 'ascend' : DEFAULT_SORT;
    const { data } = await run<{ list?: Row[]; total?: number; totalIsLowerBound?: boolean }>(meta, {
      ...(toInput?.(values) ?? values),
      ...fixed,
      page: pagination?.currentPage ?? 1,
      pageSize: pagination?.pageSize ?? PAGE_SIZE,
      ...('sortType' in fieldsOf[operation].input && { sortType }),
    });
    return { data: data.list ?? [], total: data.total ?? 0, totalIsLowerBound: data.totalIsLowerBound };
  },

  getOne: ({ id, meta }) => run(meta, { id }),
  create: ({ variables, meta }) => run(meta, variables),
  update: ({ id, variables, meta }) => run(meta, { ...variables, id }),
  deleteOne: ({ id, meta }) => run(meta, { id }),
  custom: ({ payload, meta }) => run(meta, payload),
};
