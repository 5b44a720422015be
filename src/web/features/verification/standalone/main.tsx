import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { LANGUAGE_TAGS, locale, OTHER_LANGUAGE, switchLanguage, useText } from '../../../locales/locale';
import PackageChecker from '../PackageChecker';

const TEXTS = {
  title: { zh: '证据包离线核验', en: 'Offline evidence verifier' },
  offline: {
    zh: '请选择证据包（或其解压出的文件夹）和平台的信任文件。核验全部在本机完成，不联网。',
    en: "Choose the package, zipped or unpacked, and the platform's trust file. Everything is checked on this computer, with no network.",
  },
  caution: {
    zh: '证据包内自带的密钥和验证工具本身不能证明任何事，因为伪造者可以把它们一并换掉。请从可信来源取得本页面和信任文件。',
    en: 'Keys and a verifier found inside a package prove nothing by themselves, because a forger could replace them too. Get this page and the trust file from a source that you trust.',
  },
};

function Verifier() {
  const t = useText();
  const language = locale.useValue();
  useEffect(() => void (document.documentElement.lang = LANGUAGE_TAGS[language]), [language]);
  return (
    <>
      <header>
        <h1>{t(TEXTS.title)}</h1>
        <button onClick={switchLanguage}>{t(OTHER_LANGUAGE)}</button>
      </header>
      <p>{t(TEXTS.offline)}</p>
      <p>{t(TEXTS.caution)}</p>
      <PackageChecker />
    </>
  );
}

const root = document.getElementById('root');
if (root) createRoot(root).render(<Verifier />);
