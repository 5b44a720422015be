import type { OutsideProof } from '#generated/types';
import { formatInstant } from '#rules/format';
import { BLOCK, OUTSIDE_PROOF_TEXTS, OWN_TIME_ONLY } from '#rules/outside-texts';
import { Code } from '../../kit/plain';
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

export function OutsideProofs({ proofs }: { proofs: OutsideProof[] }) {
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
