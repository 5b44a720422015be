import { useQueries } from '@tanstack/react-query';
import pLimit from 'p-limit';
import type { Attestation, SelectionContents } from '#generated/types';
import { call } from '../../api/client';
import { RequestError } from '../../api/request-error';
import { ENUM_LABELS } from '../../locales/enums';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { isReadOnly } from '../evidence-view';
import { rowsOf } from './disclosure-rows';
import { COLLECTION_TEXTS as TEXTS } from './texts';

/** Browsers open six connections to a host, and the page needs some for itself. */
const limit = pLimit(3);

/** A refusal is about that one record, so another try would not help. */
const isRefusal = (error: unknown) =>
  error instanceof RequestError && [403, 404, 409].includes(error.statusCode);

/** Loads what each record of a selection would tell a recipient, and sorts out those that cannot be shared. */
export function useDisclosures({ ready, leftOut }: SelectionContents) {
  const t = useText();
  const records = ready.filter((record) => !isReadOnly(record));
  const queries = useQueries({
    queries: records.map(({ id }) => ({
      queryKey: ['disclosure', id],
      gcTime: 0,
      queryFn: ({ signal }: { signal: AbortSignal }) =>
        limit(() => call('getDisclosure', { id }, { signal, background: true })),
    })),
  });
  const shared = records.flatMap((record, position) => {
    const disclosure = queries[position]?.data;
    if (!disclosure) return [];
    return { record, disclosure, sensitive: rowsOf(disclosure).filter(({ isSensitive }) => isSensitive) };
  });
  const refused = records.flatMap((record, position) => {
    const error = queries[position]?.error;
    return error && isRefusal(error) ? { record, reason: error.message } : [];
  });
  const failed = queries.filter(({ error }) => error && !isRefusal(error));
  const stateOf = ({ status, purgeAt }: Attestation) =>
    t(purgeAt ? COMMON.deleted : ENUM_LABELS.Status[status]);
  return {
    shared,
    leftOut: [
      ...leftOut.map((record) => ({ record, reason: stateOf(record) })),
      ...ready.filter(isReadOnly).map((record) => ({ record, reason: t(TEXTS.readOnly) })),
      ...refused,
    ],
    progress: { done: shared.length + refused.length, total: records.length },
    failure: failed[0] && {
      error: failed[0].error,
      isFetching: failed.some(({ isFetching }) => isFetching),
      refetch: () => Promise.all(failed.map(({ refetch }) => refetch())),
    },
  };
}

export type SharedRecord = ReturnType<typeof useDisclosures>['shared'][number];
