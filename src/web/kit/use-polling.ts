import { useRef } from 'react';
import { POLL_MS } from '../constants';
import type { AnyRow } from './field';

/** Polls while any row is busy. `isPoll` tells the provider to leave the progress bar alone meanwhile. */
export function usePolling(isBusy: ((row: AnyRow) => boolean) | undefined, isPolled = false) {
  const isPolling = useRef(false);
  return {
    isPoll: () => isPolling.current,
    refetchInterval: ({ state }: { state: { data?: { data: AnyRow | AnyRow[] } } }) => {
      isPolling.current = isPolled || [state.data?.data ?? []].flat().some((row) => isBusy?.(row));
      return isPolling.current && POLL_MS;
    },
  };
}
