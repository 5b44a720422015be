import { App } from 'antd';
import { useEffect, useState } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigate, useNavigation } from 'react-router';
import { pendingRequests } from '../api/client';
import { outlets } from '../api/show-error';
import { loadPlatform, platform } from '../providers/platform';
import { PageLoading } from './PageLoading';

import mark from '../mark.svg';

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

function useOutlets() {
  const { message, notification } = App.useApp();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  useEffect(() => {
    outlets.set({
      message,
      notification,
      navigate: (to) => void navigate(to),
      currentPath: () => pathname + search,
    });
  }, [message, notification, navigate, pathname, search]);
}

export function RootLayout() {
  useOutlets();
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
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </>
  );
}
