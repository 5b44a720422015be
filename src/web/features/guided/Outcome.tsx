import type { Guide } from '#generated/types';
import { Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { ObservationsCard } from '../evidence-view';
import { TEXTS } from './texts';

const TYPES = { agrees: 'success', differs: 'error', notChecked: 'warning' } as const;

/** A recording that no longer waits for its upload. */
export function Outcome({ guide: { status, verdict, observations } }: { guide: Guide }) {
  const t = useText();
  if (status === 'expired') return <Notice type="warning" text={TEXTS.expired} />;
  if (!verdict) return <Notice type="info" text={TEXTS.checking} />;
  return (
    <>
      <Notice type={TYPES[verdict]} text={TEXTS[verdict]}>
        {t(TEXTS.keepOriginal)}
      </Notice>
      {observations && <ObservationsCard observations={observations} />}
    </>
  );
}
