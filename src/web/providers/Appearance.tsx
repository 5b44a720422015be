import { QueryClientProvider } from '@tanstack/react-query';
import { App, ConfigProvider } from 'antd';
import enUS from 'antd/es/locale/en_US';
import zhCN from 'antd/es/locale/zh_CN';
import 'dayjs/locale/zh-cn';
import { useEffect, type ReactNode } from 'react';
import { queryClient } from '../api/session';
import { NOTICE_SECONDS, NOTIFICATION_TOP } from '../constants';
import { LANGUAGE_TAGS, locale } from '../locales/locale';
import { colorMode, themeFor } from './theme';

const ANTD_LOCALES = { zh: zhCN, en: enUS };

export function Appearance({ children }: { children: ReactNode }) {
  const language = locale.useValue();
  const mode = colorMode.useValue();
  useEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.documentElement.dataset.mode = mode;
  }, [language, mode]);

  return (
    <ConfigProvider
      locale={ANTD_LOCALES[language]}
      theme={themeFor(mode)}
      button={{ autoInsertSpace: false }}
      modal={{ className: 'in-app' }}
    >
      <App className="app" message={{ duration: NOTICE_SECONDS }} notification={{ top: NOTIFICATION_TOP }}>
        <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
      </App>
    </ConfigProvider>
  );
}
