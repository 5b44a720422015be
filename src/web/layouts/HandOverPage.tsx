import { Link, useLocation } from 'react-router';
import type { Text } from '#rules/text';
import type { HandedFile } from '../api/hand-over';
import { mayBeSignedIn } from '../api/session';
import { loginPathFrom } from '../api/show-error';
import { IS_IN_WECHAT } from '../device';
import { useTitle } from '../kit/use-title';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';

const TEXTS = {
  inBrowser: { zh: '请在浏览器中下载', en: 'Download it in your browser' },
  how: {
    zh: '微信内无法保存文件。请点击右上角的“···”，选择“在浏览器打开”。',
    en: 'WeChat cannot save files. Tap "···" at the top right, and choose "Open in Browser".',
  },
  thenSignIn: { zh: '在浏览器中登录后，即可下载此文件。', en: 'Sign in there, and this file is offered.' },
  thenSave: {
    zh: '在浏览器中可直接下载。持有本页网址的人也能下载，请勿转发。',
    en: "The file is offered there at once. Anyone with this page's address can get it too, so do not pass it on.",
  },
  title: { zh: '下载文件', en: 'Download the file' },
  signInFirst: {
    zh: '微信内的登录不会带到浏览器。请先登录，随后回到本页下载。',
    en: 'Your login stays in WeChat. Sign in here, and you come back to this page.',
  },
  save: { zh: '下载', en: 'Download' },
  ifItFails: {
    zh: '如果下载失败，链接可能已过期，请到原页面重新下载。',
    en: 'If it fails, the link may have expired. Download it again from its page.',
  },
  itsPage: { zh: '打开原页面', en: 'Open its page' },
} satisfies Record<string, Text>;

function InWechat({ needsLogin }: HandedFile) {
  const t = useText();
  return (
    <>
      <p>{t(TEXTS.how)}</p>
      <p className="muted">{t(needsLogin ? TEXTS.thenSignIn : TEXTS.thenSave)}</p>
      <button className="action quiet" onClick={() => history.back()}>
        {t(COMMON.back)}
      </button>
    </>
  );
}

function InBrowser({ url, needsLogin, from }: HandedFile) {
  const t = useText();
  const { pathname, search, hash } = useLocation();
  if (needsLogin && !mayBeSignedIn())
    return (
      <>
        <p>{t(TEXTS.signInFirst)}</p>
        <Link className="action" to={loginPathFrom(pathname + search + hash)}>
          {t(COMMON.signIn)}
        </Link>
      </>
    );
  return (
    <>
      <a className="action" href={url} download>
        {t(TEXTS.save)}
      </a>
      <p className="muted">{t(TEXTS.ifItFails)}</p>
      <Link to={from}>{t(TEXTS.itsPage)}</Link>
    </>
  );
}

/** One address with two faces: the way out of WeChat, and the file once it is open in a browser. */
export function HandOverPage({ file }: { file: HandedFile }) {
  const title = useText()(IS_IN_WECHAT ? TEXTS.inBrowser : TEXTS.title);
  useTitle(title);
  return (
    <div className="hand-over stack centered">
      {IS_IN_WECHAT && (
        <span className="hand-over-arrow" aria-hidden>
          ↗
        </span>
      )}
      <h1>{title}</h1>
      {IS_IN_WECHAT ? <InWechat {...file} /> : <InBrowser {...file} />}
    </div>
  );
}
