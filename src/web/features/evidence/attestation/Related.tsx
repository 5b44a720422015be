import { Link } from 'react-router';
import type { AttestationDetail } from '#generated/types';
import { placeOf } from '#rules/row-texts';
import { useText } from '../../../locales/locale';
import { batchPathOf, pathOf } from '../states';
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
        <Link to={batchPathOf({ id: batchId })}>{t(TEXTS.batch, { place: placeOf(place) })}</Link>
      )}
      {nextAttemptId && <Link to={pathOf({ id: nextAttemptId })}>{t(TEXTS.nextAttempt)}</Link>}
      {earlierAttemptId && <Link to={pathOf({ id: earlierAttemptId })}>{t(TEXTS.earlierAttempt)}</Link>}
    </>
  );
}
