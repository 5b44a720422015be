import * as fields from '#generated/fields';
import type { OutsideProof, Proof } from '#generated/types';
import { whoVouches } from '#rules/evidence-texts';
import { formatInstant } from '#rules/format';
import { BLOCK, lateNoticeOf, OUTSIDE_PROOF_TEXTS, OWN_TIME_ONLY } from '#rules/outside-texts';
import { Code, Details, Notice, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';

const IN_EXPLORER = { zh: '在区块浏览器中查看', en: 'Open in the block explorer' };

export function OutsideProofLine({ proof }: { proof: OutsideProof }) {
  const t = useText();
  const { kind, party, time, transaction, blockNumber, explorerUrl } = proof;
  return (
    <div>
      <b>{formatInstant(time)}</b> · {t(OUTSIDE_PROOF_TEXTS[kind])} · {party}
      {blockNumber !== undefined && ` · ${t(BLOCK, { blockNumber })}`}
      {transaction && (
        <div>
          <Code>{transaction}</Code>
        </div>
      )}
      {explorerUrl && (
        <a href={explorerUrl} target="_blank" rel="noreferrer">
          {t(IN_EXPLORER)}
        </a>
      )}
    </div>
  );
}

function OutsideProofs({ proofs }: { proofs: OutsideProof[] }) {
  const t = useText();
  return (
    <div className="stack tight">
      {proofs.map((proof, position) => (
        <OutsideProofLine key={position} proof={proof} />
      ))}
      <div className="muted">{t(OWN_TIME_ONLY)}</div>
    </div>
  );
}

const FIELDS = resolveFields(fields.Proof, [
  'timestampAt',
  'timestampBy',
  'manifestSha256',
  'logOrigin',
  'logIndex',
  'logRoot',
]);

export function ProofDetails({ proof }: { proof: Proof }) {
  const late = lateNoticeOf(proof);
  return (
    <div className="stack tight">
      <Details fields={FIELDS} row={proof} />
      <Notice type="info" text={whoVouches(proof.independentParties)}>
        {proof.outsideProofs.length > 0 && <OutsideProofs proofs={proof.outsideProofs} />}
      </Notice>
      {late && <Notice type="warning" text={late} />}
    </div>
  );
}
