import { ArrowLeftOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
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
  title: string;
  description?: string;
  actions?: ReactNode;
  onBack?: () => void;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, description, actions, onBack, narrow, children }: Props) {
  const t = useText();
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
