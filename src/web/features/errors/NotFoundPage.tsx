import { useText } from '../../locales/locale';
import { ErrorResult } from './ErrorResult';

const TEXTS = {
  title: { zh: '页面不存在', en: 'Page not found' },
  detail: { zh: '请检查网址是否正确。', en: 'Check that the address is right.' },
};

export default function NotFoundPage() {
  const t = useText();
  return <ErrorResult kind="missing" title={t(TEXTS.title)} detail={t(TEXTS.detail)} />;
}
