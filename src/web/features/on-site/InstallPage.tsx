import { Card } from 'antd';
import { useHref } from 'react-router';
import { PAGES, withQuery } from '#rules/pages';
import { notaryId } from '../../api/session';
import { LinkCode, LocalLinkNotice, Notice, Page } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { ON_SITE_TEXTS as TEXTS } from './texts';

export default function InstallPage() {
  const t = useText();
  const url = withQuery(location.origin + useHref(PAGES.photos), { notaryId: notaryId() });
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <Page narrow title={TEXTS.install} description={TEXTS.installAbout}>
      {location.protocol !== 'https:' && <Notice type="warning" text={TEXTS.insecure} />}
      <Card classNames={{ body: 'stack' }}>
        <div>
          <LinkCode url={url} label={t(TEXTS.install)} />
        </div>
        <LocalLinkNotice link={{ url, isLocal }} />
        <ol>
          {[TEXTS.scan, TEXTS.android, TEXTS.iphone].map((step) => (
            <li key={step.en}>{t(step)}</li>
          ))}
        </ol>
        <p className="muted">{t(TEXTS.online)}</p>
      </Card>
    </Page>
  );
}
