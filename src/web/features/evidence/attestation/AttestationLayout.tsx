import { Alert, Card } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { AttestationDetail } from '#generated/types';
import { QUERY_PATH } from '#rules/wire';
import { useText } from '../../../locales/locale';
import { PriceNotice } from '../../money';
import { ProofDetails } from '../../verification';
import { FeedbackNotice } from '../feedback/FeedbackNotice';
import { Custody } from './Custody';
import { FileList } from './FileList';
import { Preview } from './Preview';
import { Reading } from './Reading';
import { Related } from './Related';
import { StateNotices } from './StateNotices';
import { TEXTS } from './texts';
import './attestation.css';

export function AttestationLayout({ row, details }: { row: AttestationDetail; details: ReactNode }) {
  const t = useText();
  const { proof } = row;
  const showsContent = proof !== undefined && !row.purgeAt;
  const mayBeRetried =
    (row.status === 'cancelled' || (row.outcome ?? 'complete') !== 'complete') && !row.nextAttemptId;
  const custody = (
    <Card title={t(TEXTS.custody)}>
      <Custody events={row.custody} />
    </Card>
  );
  return (
    <>
      <StateNotices row={row} />
      {mayBeRetried && <PriceNotice services={[row.type]} />}
      {row.readOnly && <Alert type="warning" showIcon message={t(TEXTS.readOnly)} />}
      {row.feedback && !row.readOnly && <FeedbackNotice feedback={row.feedback} />}
      <div className="attestation">
        {showsContent && (
          <div className="stack">
            <Card classNames={{ body: 'preview' }}>
              <Preview row={row} />
            </Card>
            {row.files.length > 0 && (
              <Card title={t(TEXTS.files)}>
                <FileList row={row} />
              </Card>
            )}
          </div>
        )}
        <div className="stack">
          <Card title={t(TEXTS.facts)} classNames={{ body: 'stack tight' }}>
            {details}
            <Related row={row} />
          </Card>
          {row.extracted && <Reading extracted={row.extracted} />}
          {proof && (
            <Card
              title={t(TEXTS.proof)}
              extra={<Link to={`${QUERY_PATH}?no=${row.no}`}>{t(TEXTS.publicRecord)}</Link>}
            >
              <ProofDetails proof={proof} />
            </Card>
          )}
          {showsContent && custody}
        </div>
        {!showsContent && custody}
      </div>
    </>
  );
}
