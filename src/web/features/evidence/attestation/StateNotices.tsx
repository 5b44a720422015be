import { LoadingOutlined } from '@ant-design/icons';
import { Card, Steps } from 'antd';
import type { Attestation } from '#generated/types';
import { pageCaution } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { Notice } from '../../../kit/plain';
import { ENUM_LABELS } from '../../../locales/enums';
import { useText } from '../../../locales/locale';
import { isCapture, isRemote, isRunning } from '../states';
import { TEXTS } from './texts';

function Progress({ row }: { row: Attestation }) {
  const t = useText();
  const steps = [
    ...(isCapture(row) || isRemote(row) ? (['queued', 'collecting'] as const) : []),
    'uploading',
    'collected',
  ] as const;
  const doing = row.stage
    ? ENUM_LABELS.Stage[row.stage]
    : row.status === 'uploading'
      ? TEXTS.sealing
      : undefined;
  const items = steps.map((status) => ({
    title: t(ENUM_LABELS.Status[status]),
    ...(status === row.status && { icon: <LoadingOutlined />, description: doing && t(doing) }),
  }));
  return (
    <Card role="status" classNames={{ body: 'stack' }}>
      <Steps current={steps.findIndex((status) => status === row.status)} items={items} />
      {!isRemote(row) && <p className="muted">{t(TEXTS.keepsRunning)}</p>}
    </Card>
  );
}

/** Everything that the user must know before relying on this evidence. */
export function StateNotices({ row }: { row: Attestation }) {
  const t = useText();
  const hasFailed = row.outcome === 'failed';
  // Any other kind has a warning that says so.
  const goneNotice = row.page === 'gone' && pageCaution(row.page);
  const warnings = (
    <ul className="warnings">
      {row.warnings.map((warning, position) => (
        <li key={position}>{t(warning)}</li>
      ))}
    </ul>
  );
  return (
    <>
      {isRunning(row) && <Progress row={row} />}
      {row.purgeAt && (
        <Notice type="warning" text={TEXTS.deleted} values={{ time: formatInstant(row.purgeAt) }} />
      )}
      {row.status === 'awaitingConfirmation' && <Notice type="info" text={TEXTS.toConfirm} />}
      {row.status === 'awaitingPayment' && <Notice type="info" text={TEXTS.toPay} />}
      {goneNotice && <Notice type="warning" text={goneNotice} />}
      {row.warnings.length > 0 && !isRunning(row) && (
        <Notice type={hasFailed ? 'error' : 'warning'} text={hasFailed ? TEXTS.failed : TEXTS.partial}>
          {warnings}
        </Notice>
      )}
    </>
  );
}
