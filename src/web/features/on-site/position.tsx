import type { ReactNode } from 'react';
import type { Position } from '#generated/types';
import { formatInstant } from '#rules/format';
import { Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { ON_SITE_TEXTS as TEXTS } from './texts';

const FIX_TIMEOUT_MS = 30_000;

/** Reports each new fix, or undefined for a failure, until the returned function is called. */
export function watchPosition(report: (position: Position | undefined) => void): () => void {
  const { geolocation } = navigator;
  const watch = geolocation.watchPosition(
    // Cached positions are refused, so the time of arrival can be used. It is on the recording's clock.
    ({ coords: { latitude, longitude, accuracy } }) =>
      report({ latitude, longitude, accuracy, foundAt: new Date().toISOString() }),
    () => report(undefined),
    { enableHighAccuracy: true, maximumAge: 0, timeout: FIX_TIMEOUT_MS },
  );
  return () => geolocation.clearWatch(watch);
}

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
    <Notice type="info" text={TEXTS.locating}>
      {action}
    </Notice>
  ) : (
    <Notice type="warning" text={TEXTS.noPosition} />
  );
}
