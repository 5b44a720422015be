import { Button, Result } from 'antd';
import { useRouteError } from 'react-router';
import { RequestError } from '../api/request-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';

export function RouteError() {
  const t = useText();
  const error = useRouteError();
  return (
    <Result
      status="warning"
      title={t(COMMON.loadFailed)}
      subTitle={error instanceof RequestError ? error.message : undefined}
      extra={
        <Button type="primary" onClick={() => location.reload()}>
          {t(COMMON.retry)}
        </Button>
      }
    />
  );
}
