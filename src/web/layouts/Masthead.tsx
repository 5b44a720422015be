import MoonOutlined from '@ant-design/icons-svg/es/asn/MoonOutlined';
import SunOutlined from '@ant-design/icons-svg/es/asn/SunOutlined';
import { Glyph } from '../kit/Glyph';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { OTHER_LANGUAGE, switchLanguage, useText } from '../locales/locale';
import mark from '../mark.svg';
import { colorMode } from '../preferences';
import { usePlatform } from '../providers/platform';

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
        <button className="masthead-tool" onClick={switchLanguage}>
          {t(OTHER_LANGUAGE)}
        </button>
        <button
          className="masthead-tool"
          aria-label={t(MODE_TEXTS[mode])}
          onClick={() => colorMode.set(mode === 'dark' ? 'light' : 'dark')}
        >
          <Glyph of={mode === 'dark' ? SunOutlined : MoonOutlined} />
        </button>
        {end}
      </div>
    </header>
  );
}
