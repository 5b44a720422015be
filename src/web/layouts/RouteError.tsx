import { useRouteError } from 'react-router';
import { RequestError } from '../api/request-error';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';

export function RouteError() {
  const t = useText();
  const error = useRouteError();
  return (
    <main className="route-error stack centered">
      <h1>{t(COMMON.loadFailed)}</h1>
      {error instanceof RequestError && <p className="muted">{error.message}</p>}
      <button className="action" onClick={() => location.reload()}>
        {t(COMMON.retry)}
      </button>
    </main>
  );
}
