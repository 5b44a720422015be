import { Alert, Button } from 'antd';
import { messageOf } from '../api/show-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';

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
    <Alert
      type="error"
      showIcon
      message={t(COMMON.loadFailed)}
      description={messageOf(query.error)}
      action={retry}
    />
  );
}
