import { App } from 'antd';
import { useEffect, useState } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigate, useNavigation } from 'react-router';
import { pendingRequests } from '../api/client';
import { outlets } from '../api/show-error';
import { loadPlatform, platform } from '../providers/platform';
import { PageLoading } from './PageLoading';

function ProgressBar() {
  const isLoadingPage = useNavigation().state !== 'idle';
  const isBusy = pendingRequests.useValue() > 0 || isLoadingPage;
  return <div className="progress-bar" data-busy={isBusy} aria-hidden />;
}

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

  const icon = dictionary?.frontPlatformInfo.files.ico;
  useEffect(() => {
    if (icon) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  }, [icon]);

  if (!dictionary && failure) throw failure;
  return (
    <>
      <ProgressBar />
      {dictionary ? <Outlet /> : <PageLoading />}
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </>
  );
}
