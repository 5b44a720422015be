import { MoonOutlined, SunOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { OTHER_LANGUAGE, switchLanguage, useText } from '../locales/locale';
import mark from '../mark.svg';
import { usePlatform } from '../providers/platform';
import { colorMode } from '../providers/theme';

const MODE_TEXTS = {
  light: { zh: '切换到深色', en: 'Switch to dark' },
  dark: { zh: '切换到浅色', en: 'Switch to light' },
};

export function Masthead({ start, children, end }: Partial<Record<'start' | 'children' | 'end', ReactNode>>) {
  const t = useText();
  const { platformServerName, files } = usePlatform();
  const mode = colorMode.useValue();
  return (
    <header className="masthead">
      {start}
      <Link to="/" className="brand">
        <img src={files.logoWhite ?? files.logo ?? mark} alt="" />
        <span>{platformServerName}</span>
      </Link>
      {children}
      <div className="masthead-tools">
        <Button type="text" onClick={switchLanguage}>
          {t(OTHER_LANGUAGE)}
        </Button>
        <Button
          type="text"
          aria-label={t(MODE_TEXTS[mode])}
          icon={mode === 'dark' ? <SunOutlined /> : <MoonOutlined />}
          onClick={() => colorMode.set(mode === 'dark' ? 'light' : 'dark')}
        />
        {end}
      </div>
    </header>
  );
}
