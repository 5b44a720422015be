import { useList } from '@refinedev/core';
import { useSearchParams } from 'react-router';
import { DEFAULT_SORT, PAGE_SIZE } from '../constants';
import type { OperationMeta } from '../providers/data';
import type { AnyRow } from './field';
import { filtersToInput, type FilterValues } from './Filters';
import type { Resource } from './resource';
import { usePolling } from './use-polling';

const DEFAULTS: FilterValues = { page: '1', pageSize: String(PAGE_SIZE), sortType: DEFAULT_SORT };

/** A list whose filters, page and order live only in the URL, so that links, reloads and Back all work. */
export function useResourceList({ name, list }: Resource) {
  const [search, setSearch] = useSearchParams();
  const count = (key: string) => Number(/^[1-9]\d{0,5}$/.exec(search.get(key) ?? '')?.[0] ?? DEFAULTS[key]);
  const [page, pageSize] = [count('page'), count('pageSize')];
  const sortType: 'ascend' | 'descend' = search.get('sortType') === 'ascend' ? 'ascend' : DEFAULT_SORT;
  const filters: FilterValues = Object.fromEntries(
    list.filters.map((field) => [field.name, search.get(field.name) ?? undefined]),
  );

  const { isPoll, refetchInterval } = usePolling(list.isBusy);
  const { query } = useList<AnyRow>({
    resource: name,
    pagination: { currentPage: page, pageSize },
    sorters: [{ field: 'sortType', order: sortType === 'ascend' ? 'asc' : 'desc' }],
    filters: Object.entries(filters).map(([field, value]) => ({ field, operator: 'eq', value })),
    meta: {
      operation: list.operation,
      isPoll,
      toInput: (values) => filtersToInput(list.filters, values),
    } satisfies OperationMeta,
    queryOptions: { refetchInterval },
  });

  function show(values: FilterValues) {
    const entries = Object.entries({ pageSize: String(pageSize), sortType, ...values });
    setSearch(entries.filter(([key, value]) => value && value !== DEFAULTS[key]));
  }
  return { query, filters, page, pageSize, sortType, show };
}
