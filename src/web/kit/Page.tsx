import { ArrowLeftOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Text } from '#rules/text';
import { COMMON } from '../locales/common';
import { useText } from '../locales/locale';
import { useTitle } from './use-title';

/** Goes back in history, or to `fallback` if the page was opened directly. */
export function useGoBack(fallback: string) {
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  return () => void (isFirstPage ? navigate(fallback) : navigate(-1));
}

interface Props {
  title: Text | string;
  description?: Text | string;
  actions?: ReactNode;
  onBack?: () => void;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ actions, onBack, narrow, children, ...words }: Props) {
  const t = useText();
  const textOf = (text: Text | string) => (typeof text === 'string' ? text : t(text));
  const title = textOf(words.title);
  const description = words.description && textOf(words.description);
  useTitle(title, description);
  return (
    <div className={narrow ? 'page stack narrow' : 'page stack'}>
      <div className="page-head">
        <div className="page-title">
          {onBack && (
            <Button type="text" icon={<ArrowLeftOutlined />} aria-label={t(COMMON.back)} onClick={onBack} />
          )}
          <div>
            <h1>{title}</h1>
            {description && <p className="muted">{description}</p>}
          </div>
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
