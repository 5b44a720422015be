import type { ReactNode } from 'react';
import type { Text } from '#rules/text';
import { useText } from '../locales/locale';
import './site-frame.css';
import { useTitle } from './use-title';

interface FrameProps {
  title: Text;
  description?: Text;
  above?: ReactNode;
  tools?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

/** A page of the public website. It uses no antd, so that the home page can share its styles. */
export function SiteFrame({ title, description, above, tools, narrow, children }: FrameProps) {
  const t = useText();
  useTitle(t(title), description && t(description));
  return (
    <div className={narrow ? 'site narrow' : 'site'}>
      <header className="site-head">
        <div className="site-width">
          {above}
          <h1>{t(title)}</h1>
          {description && <p className="lead">{t(description)}</p>}
          {tools}
        </div>
      </header>
      <div className="site-width site-body">{children}</div>
    </div>
  );
}
