import { Alert } from 'antd';
import * as fields from '#generated/fields';
import type { Proof } from '#generated/types';
import { whoVouches } from '#rules/evidence-texts';
import { lateNoticeOf } from '#rules/outside-texts';
import { Details, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { OutsideProofs } from './OutsideProofs';

const FIELDS = resolveFields(fields.Proof, [
  'timestampAt',
  'timestampBy',
  'manifestSha256',
  'logOrigin',
  'logIndex',
  'logRoot',
]);

export function ProofDetails({ proof }: { proof: Proof }) {
  const t = useText();
  const late = lateNoticeOf(proof);
  return (
    <div className="stack tight">
      <Details fields={FIELDS} row={proof} />
      <Alert
        type="info"
        showIcon
        message={t(whoVouches(proof.independentParties))}
        description={proof.outsideProofs.length > 0 && <OutsideProofs proofs={proof.outsideProofs} />}
      />
      {late && <Alert type="warning" showIcon message={t(late)} />}
    </div>
  );
}
