import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { LANGUAGE_TAGS, locale, OTHER_LANGUAGE, switchLanguage, useText } from '../../../locales/locale';
import Viewer from '../viewer/Viewer';

const TEXTS = {
  title: { zh: '查看并核验电子证据', en: 'View and check the evidence' },
  offline: {
    zh: '请选择您收到的 ZIP 文件，或本页面所在的文件夹。文件只在这台电脑上读取，不联网。',
    en: 'Choose the ZIP file that you were given, or the folder that this page is in. It is read on this computer, with no network.',
  },
  caution: {
    zh: '本页面随证据一同提供，不能自证可信：伪造者可以把它一并换掉。如有疑问，请在平台的查询页选择同一个文件，再核验一次。',
    en: "This page came with the evidence and cannot vouch for itself: a forger could replace it too. If in doubt, check the same file again on the platform's query page.",
  },
};

function Page() {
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
      <Viewer />
      <footer>{t(TEXTS.caution)}</footer>
    </>
  );
}

// A file dropped beside the slots would otherwise replace this page.
for (const type of ['dragover', 'drop'])
  addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault());

const root = document.getElementById('root');
if (root) createRoot(root).render(<Page />);
