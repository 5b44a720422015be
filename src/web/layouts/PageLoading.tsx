import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';

export function PageLoading() {
  const t = useText();
  return <div className="page-loading" role="status" aria-label={t(COMMON.loading)} />;
}
