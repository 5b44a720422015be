import type { UseQueryResult } from '@tanstack/react-query';
import { Button, Empty, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import type { Text } from '#rules/text';
import { messageOf } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { Notice } from './Notice';

interface FailedQuery {
  error: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

/** A loader's failure, in place, so that it never looks like an empty result. */
export function LoadError({ query }: { query: FailedQuery }) {
  const t = useText();
  const retry = (
    <Button loading={query.isFetching} onClick={() => void query.refetch()}>
      {t(COMMON.retry)}
    </Button>
  );
  return (
    <Notice type="error" text={COMMON.loadFailed} action={retry}>
      {messageOf(query.error)}
    </Notice>
  );
}

/** Renders its children once the query has data, or the error with Retry. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  return query.isError ? <LoadError query={query} /> : <Skeleton active />;
}

export function NothingHere({ text, children }: { text: Text; children?: ReactNode }) {
  const t = useText();
  return (
    <Empty image={Empty.PRESENTED_IMAGE_SIMPLE} description={t(text)}>
      {children}
    </Empty>
  );
}
