import { useList } from '@refinedev/core';
import { useEffect, useRef } from 'react';
import { useSearchParams } from 'react-router';
import { DEFAULT_SORT, PAGE_SIZE } from '../constants';
import type { OperationMeta } from '../providers/data';
import type { AnyRow } from './field';
import { filtersToInput, type FilterValues } from './Filters';
import type { RowsTable } from './resource';
import { usePolling } from './use-polling';

const DEFAULTS: FilterValues = { page: '1', pageSize: String(PAGE_SIZE), sortType: DEFAULT_SORT };

/** A list whose filters, page, order and view live only in the URL, so that links, reloads and Back all work. */
export function useRows(list: RowsTable, input: object | undefined, isPolled: boolean) {
  const [search, setSearch] = useSearchParams();
  const count = (key: string) => Number(/^[1-9]\d{0,5}$/.exec(search.get(key) ?? '')?.[0] ?? DEFAULTS[key]);
  const [page, pageSize] = [count('page'), count('pageSize')];
  const sortType: 'ascend' | 'descend' = search.get('sortType') === 'ascend' ? 'ascend' : DEFAULT_SORT;
  const filters: FilterValues = Object.fromEntries(
    list.filters.map((field) => [field.name, search.get(field.name) ?? undefined]),
  );

  /** The operation's input, without paging or order. */
  const filter = { ...filtersToInput(list.filters, filters), ...list.fixed, ...input };

  const { isPoll, refetchInterval } = usePolling(list.isBusy, isPolled);
  const { query } = useList<AnyRow>({
    resource: list.operation,
    pagination: { currentPage: page, pageSize },
    sorters: [{ field: 'sortType', order: sortType === 'ascend' ? 'asc' : 'desc' }],
    filters: Object.entries(filters).map(([field, value]) => ({ field, operator: 'eq', value })),
    meta: {
      operation: list.operation,
      isPoll,
      fixed: { ...list.fixed, ...input },
      toInput: (values) => filtersToInput(list.filters, values),
    } satisfies OperationMeta,
    // Without the view, which shows the same rows.
    queryOptions: {
      refetchInterval,
      queryKey: ['data', 'rows', list.operation, filter, page, pageSize, sortType],
    },
  });

  // The last poll may have come just before the last change.
  const { refetch } = query;
  const wasPolled = useRef(isPolled);
  useEffect(() => {
    if (wasPolled.current && !isPolled) void refetch();
    wasPolled.current = isPolled;
  }, [isPolled, refetch]);

  const view = list.views?.find(({ name }) => name === search.get('view'));
  function show(values: FilterValues) {
    const kept = {
      tab: search.get('tab') ?? undefined,
      view: view?.name,
      pageSize: String(pageSize),
      sortType,
    };
    setSearch(
      Object.entries({ ...kept, ...values }).flatMap(([key, value]): [string, string][] =>
        value && value !== DEFAULTS[key] ? [[key, value]] : [],
      ),
    );
  }
  return {
    ...{ query, filters, filter, page, pageSize, sortType, view, show },
    turnTo: (to: number, size = pageSize, order = sortType) =>
      show({ ...filters, page: String(to), pageSize: String(size), sortType: order }),
    showView: (name: string) => show({ ...filters, page: String(page), view: name }),
  };
}

export type RowsState = ReturnType<typeof useRows>;
