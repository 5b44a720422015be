import { skipToken, useQuery } from '@tanstack/react-query';
import type { DataOf, InputOf, OperationId } from '#rules/contract';
import { call } from './client';
import type { RequestError } from './request-error';

/** Loads data outside a resource. With no input, nothing is loaded yet. What is polled leaves the progress bar alone. */
export function useLoad<Id extends OperationId>(
  id: Id,
  input: InputOf<Id> | undefined,
  pollMs?: number | ((data: DataOf<Id>) => number | false),
) {
  return useQuery<DataOf<Id>, RequestError>({
    queryKey: ['data', id, input],
    queryFn: input ? () => call(id, input, { background: pollMs !== undefined }) : skipToken,
    refetchInterval:
      typeof pollMs === 'function' ? ({ state }) => !!state.data && pollMs(state.data) : pollMs,
  });
}
