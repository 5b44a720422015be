import { Card } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AttestationDetail } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { placeOf } from '#rules/row-texts';
import { Notice } from '../../../kit';
import { useText } from '../../../locales/locale';
import { ClaimsCard, ObservationsCard } from '../../evidence-view';
import { PriceNotice } from '../../money';
import { SharesCard } from '../../sharing';
import { FeedbackNotice } from '../feedback';
import { evidenceLink, isFetched, isOnlyReadInCases, isReleased, mayChange } from '../states';
import { Custody } from './Custody';
import { Preview } from './Preview';
import { ProofCard } from './ProofCard';
import { Readings } from './Readings';
import { StateNotices } from './StateNotices';
import { TEXTS } from './texts';
import './attestation.css';

function Related({ row: { batchId, place, nextAttemptId, earlierAttemptId } }: { row: AttestationDetail }) {
  const t = useText();
  return (
    <>
      {batchId && place && (
        <Link to={linkTo(PAGES.batch, { id: batchId })}>{t(TEXTS.batch, { place: placeOf(place) })}</Link>
      )}
      {nextAttemptId && <Link to={evidenceLink({ id: nextAttemptId })}>{t(TEXTS.nextAttempt)}</Link>}
      {earlierAttemptId && <Link to={evidenceLink({ id: earlierAttemptId })}>{t(TEXTS.earlierAttempt)}</Link>}
    </>
  );
}

export function AttestationLayout({ row, details }: { row: AttestationDetail; details: ReactNode }) {
  const t = useText();
  const { proof } = row;
  const showsContent = proof !== undefined && !row.purgeAt;
  const mayBeRetried =
    isFetched(row) &&
    (row.status === 'cancelled' || (row.outcome ?? 'complete') !== 'complete') &&
    !row.nextAttemptId;
  const proofCard = proof && <ProofCard row={row} proof={proof} />;
  const custody = (
    <Card title={t(TEXTS.custody)}>
      <Custody events={row.custody} />
    </Card>
  );
  return (
    <>
      <StateNotices row={row} />
      {mayBeRetried && mayChange(row) && <PriceNotice listed={[row.type]} />}
      {row.status === 'awaitingPayment' && <PriceNotice wanted={[row.type]} />}
      {row.readOnly && <Notice type="warning" text={TEXTS.readOnly} />}
      {isOnlyReadInCases(row) && <Notice type="info" text={TEXTS.onlyReadInCases} />}
      {row.feedback && !row.readOnly && <FeedbackNotice feedback={row.feedback} />}
      <div className="attestation with-aside">
        {showsContent && (
          <div className="stack">
            <Card classNames={{ body: 'preview' }}>
              <Preview row={row} />
            </Card>
            {proofCard}
          </div>
        )}
        <div className="stack">
          <Card title={t(TEXTS.facts)} classNames={{ body: 'stack tight' }}>
            {details}
            <Related row={row} />
          </Card>
          {row.observations && <ObservationsCard observations={row.observations} />}
          {row.claims && <ClaimsCard claims={row.claims} />}
          {isReleased(row) && mayChange(row) && <SharesCard id={row.id} />}
          {row.extracted && <Readings extracted={row.extracted} files={showsContent ? row.files : []} />}
          {!showsContent && proofCard}
          {showsContent && custody}
        </div>
        {!showsContent && custody}
      </div>
    </>
  );
}
