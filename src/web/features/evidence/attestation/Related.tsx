import { Link } from 'react-router';
import type { AttestationDetail } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { placeOf } from '#rules/row-texts';
import { useText } from '../../../locales/locale';
import { pathOf } from '../states';
import { TEXTS } from './texts';

export function Related({
  row: { batchId, place, nextAttemptId, earlierAttemptId },
}: {
  row: AttestationDetail;
}) {
  const t = useText();
  return (
    <>
      {batchId && place && (
        <Link to={linkTo(PAGES.batch, { id: batchId })}>{t(TEXTS.batch, { place: placeOf(place) })}</Link>
      )}
      {nextAttemptId && <Link to={pathOf({ id: nextAttemptId })}>{t(TEXTS.nextAttempt)}</Link>}
      {earlierAttemptId && <Link to={pathOf({ id: earlierAttemptId })}>{t(TEXTS.earlierAttempt)}</Link>}
    </>
  );
}
