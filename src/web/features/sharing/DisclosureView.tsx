import { Card, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { Disclosure } from '#generated/types';
import { Detail } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { rowsOf } from './disclosure-rows';
import { DISCLOSURE_TEXTS as TEXTS } from './texts';
import './disclosure.css';

export function DisclosureCard({ children }: { children: ReactNode }) {
  const t = useText();
  return (
    <Card size="small" title={t(TEXTS.title)} classNames={{ body: 'stack tight' }}>
      {children}
      <p className="muted">{t(TEXTS.kept)}</p>
    </Card>
  );
}

export function DisclosureView({ disclosure }: { disclosure: Disclosure }) {
  const t = useText();
  return (
    <dl className="details disclosure">
      {rowsOf(disclosure).map(({ label, values, help, isSensitive }) => (
        <Detail key={label.en} label={label}>
          {values.map((value, position) => (
            <p key={position}>
              <Typography.Text mark={isSensitive}>
                {typeof value === 'string' ? value : t(value)}
              </Typography.Text>
            </p>
          ))}
          {help && <p className="muted">{t(help)}</p>}
        </Detail>
      ))}
    </dl>
  );
}
