import { useSearchParams } from 'react-router';
import { truncate } from '#rules/format';
import { ERROR_TEXTS } from '../../api/request-error';
import { useText } from '../../locales/locale';
import { ErrorResult } from './ErrorResult';

const TITLE = { zh: '出错了 {code}', en: 'Something went wrong {code}' };

export default function ExceptionPage() {
  const t = useText();
  const [search] = useSearchParams();
  const title = t(TITLE, { code: truncate(search.get('errorCode') ?? '', 20) }).trim();
  return (
    <ErrorResult
      kind="failed"
      title={title}
      detail={truncate(search.get('errorMessage') || t(ERROR_TEXTS.unknown), 500)}
    />
  );
}
