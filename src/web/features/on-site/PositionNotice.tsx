import { Alert } from 'antd';
import type { ReactNode } from 'react';
import type { Position } from '#generated/types';
import { formatInstant } from '#rules/format';
import { useText } from '../../locales/locale';
import { SCENE_TEXTS as TEXTS } from './texts';

interface Props {
  position?: Position;
  isLocating: boolean;
  /** Offered while the device is still looking. */
  action?: ReactNode;
}

export function PositionNotice({ position, isLocating, action }: Props) {
  const t = useText();
  if (position) {
    const time = position.foundAt ? formatInstant(position.foundAt) : '—';
    return <p className="muted">{t(TEXTS.positioned, { accuracy: Math.ceil(position.accuracy), time })}</p>;
  }
  return isLocating ? (
    <Alert type="info" showIcon message={t(TEXTS.locating)} description={action} />
  ) : (
    <Alert type="warning" showIcon message={t(TEXTS.noPosition)} />
  );
}
