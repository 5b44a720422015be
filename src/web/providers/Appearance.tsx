import '@ant-design/v5-patch-for-react-19';
import { App, ConfigProvider } from 'antd';
import enUS from 'antd/es/locale/en_US';
import zhCN from 'antd/es/locale/zh_CN';
import { useEffect } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router';
import { uiHandles } from '../api/show-error';
import { NOTICE_SECONDS, NOTIFICATION_TOP } from '../constants';
import { COMMON } from '../locales/common';
import { locale, useText } from '../locales/locale';
import { colorMode } from '../preferences';
import { themeFor } from './theme';
import 'dayjs/locale/zh-cn';

const ANTD_LOCALES = { zh: zhCN, en: enUS };

function Pages() {
  const { message, notification } = App.useApp();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  useEffect(() => {
    uiHandles.set({
      message,
      notification,
      navigate: (to) => void navigate(to),
      currentPath: () => pathname + search,
    });
    return () => uiHandles.set(undefined);
  }, [message, notification, navigate, pathname, search]);
  return <Outlet />;
}

/** Provides antd's theme and language. The website's reading pages do not load it. */
export default function Appearance() {
  const t = useText();
  return (
    <ConfigProvider
      locale={ANTD_LOCALES[locale.useValue()]}
      theme={themeFor(colorMode.useValue())}
      button={{ autoInsertSpace: false }}
      modal={{ className: 'in-app', closable: { 'aria-label': t(COMMON.close) } }}
    >
      <App className="app" message={{ duration: NOTICE_SECONDS }} notification={{ top: NOTIFICATION_TOP }}>
        <Pages />
      </App>
    </ConfigProvider>
  );
}
