import { useEffect, useState } from 'react';
import { Outlet, ScrollRestoration, useNavigation, useRouteError } from 'react-router';
import { pendingRequests } from '../api/client';
import { RequestError } from '../api/request-error';
import { COMMON } from '../locales/common';
import { LANGUAGE_TAGS, locale, useText } from '../locales/locale';
import mark from '../mark.svg';
import { colorMode } from '../preferences';
import { loadPlatform, platform } from '../providers/platform';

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

export function PageLoading() {
  const t = useText();
  return <div className="page-loading" role="status" aria-label={t(COMMON.loading)} />;
}

function ProgressBar() {
  const isLoadingPage = useNavigation().state !== 'idle';
  const isBusy = pendingRequests.useValue() > 0 || isLoadingPage;
  return <div className="progress-bar" data-busy={isBusy} aria-hidden />;
}

/** The operator's notice is plain text, in which addresses become links. */
const Notice = ({ text }: { text: string }) => (
  <p className="site-notice" role="note">
    {text.split(/(https?:\/\/[!-~]+)/).map((part, index) =>
      index % 2 === 0 ? (
        part
      ) : (
        <a key={index} href={part} target="_blank" rel="noreferrer">
          {part}
        </a>
      ),
    )}
  </p>
);

const visits = new Map<string, { pathname: string; id: string }>();
let lastVisit: { pathname: string; id: string } | undefined;

/** A change of filters belongs to the same visit and keeps its scroll position. A page opened anew starts at the top. */
function visitOf({ key, pathname }: { key: string; pathname: string }): string {
  lastVisit =
    visits.get(key) ??
    (lastVisit?.pathname === pathname ? lastVisit : { pathname, id: `${key} ${pathname}` });
  visits.set(key, lastVisit);
  return lastVisit.id;
}

export function RootLayout() {
  const language = locale.useValue();
  const mode = colorMode.useValue();
  useEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.documentElement.dataset.mode = mode;
  }, [language, mode]);
  const dictionary = platform.useValue();
  const [failure, setFailure] = useState<Error>();
  useEffect(() => void loadPlatform().catch(setFailure), []);

  const icon = dictionary?.frontPlatformInfo.files.ico ?? mark;
  useEffect(() => document.querySelector('link[rel=icon]')?.setAttribute('href', icon), [icon]);

  const notice = dictionary?.frontPlatformInfo.basicInfo.notice;
  if (!dictionary && failure) throw failure;
  return (
    <>
      <ProgressBar />
      {notice && <Notice text={notice} />}
      {dictionary ? <Outlet /> : <PageLoading />}
      <ScrollRestoration getKey={visitOf} />
    </>
  );
}
