import { Alert } from 'antd';
import * as fields from '#generated/fields';
import type { Proof } from '#generated/types';
import { NOBODY_VOUCHES } from '#rules/evidence-texts';
import { Details, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';

const VOUCHED_BY = { zh: '独立作证方：{parties}', en: 'Vouched for independently by: {parties}' };

const FIELDS = resolveFields(fields.Proof, [
  'timestampAt',
  'timestampBy',
  'manifestSha256',
  'logOrigin',
  'logIndex',
  'logRoot',
]);

export function useWhoVouches(parties: string[]): string {
  const t = useText();
  return parties.length > 0 ? t(VOUCHED_BY, { parties: parties.join(', ') }) : t(NOBODY_VOUCHES);
}

export function ProofDetails({ proof }: { proof: Proof }) {
  return (
    <div className="stack tight">
      <Details fields={FIELDS} row={proof} />
      <Alert type="info" showIcon message={useWhoVouches(proof.independentParties)} />
    </div>
  );
}
