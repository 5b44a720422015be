import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Exhibit, ExhibitCheck } from '#generated/types';
import { subjectIdOf } from '#rules/exhibits';
import { call } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { keysOf, staleAmong } from './pages/keys';

const WAITING_POLL_MS = 3000;

/** What each exhibit would show. It is asked again when the user comes back from mending one in another tab. */
export function useChecks(exhibits: Exhibit[]) {
  // Sorted, so that moving an exhibit asks nothing.
  const ids = exhibits.map(subjectIdOf).sort();
  const query = useQuery({
    queryKey: ['data', 'checkExhibits', ids],
    queryFn: () => call('checkExhibits', { ids }, { background: true }),
    enabled: ids.length > 0,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) =>
      state.data?.list.some((one) => one.state === 'waiting') && WAITING_POLL_MS,
  });
  const checks = new Map(query.data?.list.map((check) => [check.id, check]));
  return { query, checkOf: (exhibit: Exhibit) => checks.get(subjectIdOf(exhibit)) };
}

/** An exhibit's pages, loaded only if some are named, and the named ones that it no longer has. */
export function useListedPages(exhibit: Exhibit, check: ExhibitCheck | undefined, comparedKeys: string[]) {
  const keys = [...keysOf(exhibit), ...comparedKeys];
  const isSettled = check?.state === 'ready' || check?.state === 'blank';
  const { data, isFetching } = useLoad(
    'listExhibitPages',
    isSettled && keys.length > 0 ? { id: check.id } : undefined,
  );
  return {
    listed: data?.list ?? [],
    stale: data && check && !isFetching ? staleAmong(keys, data.list, check) : [],
  };
}
