import { Collapse } from 'antd';
import type { ReactNode } from 'react';
import type { Method, Proof } from '#generated/types';
import { shortFingerprint } from '#rules/digest';
import { METHOD_LIMIT_TEXTS } from '#rules/evidence-texts';
import { inBeijing } from '#rules/format';
import { lateNoticeOf } from '#rules/outside-texts';
import type { Text } from '#rules/text';
import { Detail, Notice } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { HolderName } from './parts';
import './evidence-view.css';

const TEXTS = {
  who: { zh: '由谁保全', en: 'Sealed for' },
  when: { zh: '何时保全', en: 'When' },
  beijing: { zh: '北京时间 {time}', en: '{time}, Beijing time' },
  vouchers: { zh: '由谁作证', en: 'Who vouches' },
  alone: { zh: '仅本平台，没有独立第三方作证。', en: 'Only this platform, and nobody independent of it.' },
  withOthers: {
    zh: '本平台，以及独立的 {parties}。最早的独立证明只表明本记录在北京时间 {time} 已经存在。',
    en: 'This platform and, independently, {parties}. The earliest of their proofs shows only that the record existed by {time}, Beijing time.',
  },
  code: { zh: '核对码', en: 'Check code' },
  compare: { zh: '应与证书上的核对码相同。', en: 'The certificate should bear the same.' },
  limits: { zh: '不证明什么', en: 'Its limits' },
  files: { zh: '封存的文件及其指纹', en: 'Sealed files and their digests' },
  technical: { zh: '技术细节', en: 'Technical details' },
} satisfies Record<string, Text>;

interface SummaryProps {
  record: { holderName: string; holderVerified: boolean; method: Method; obtainedUntil?: string };
  proof: Proof;
}

/** What the certificate's first page says, for a reader who knows no cryptography. */
export function ProofSummary({ record, proof }: SummaryProps) {
  const t = useText();
  const [earliest] = proof.outsideProofs.map(({ time }) => time).sort();
  const late = lateNoticeOf(proof);
  return (
    <>
      <dl className="details">
        <Detail label={TEXTS.who}>
          <HolderName row={record} />
        </Detail>
        <Detail label={TEXTS.when}>
          {t(TEXTS.beijing, { time: inBeijing(record.obtainedUntil ?? proof.timestampAt) })}
        </Detail>
        <Detail label={TEXTS.vouchers}>
          {earliest
            ? t(TEXTS.withOthers, { parties: proof.independentParties.join(', '), time: inBeijing(earliest) })
            : t(TEXTS.alone)}
        </Detail>
        <Detail label={TEXTS.code}>
          <b className="proof-code mono">{shortFingerprint(proof.manifestSha256)}</b>
          <span className="muted">{t(TEXTS.compare)}</span>
        </Detail>
        <Detail label={TEXTS.limits}>{t(METHOD_LIMIT_TEXTS[record.method])}</Detail>
      </dl>
      {late && <Notice type="warning" text={late} />}
    </>
  );
}

interface FoldProps {
  files: ReactNode;
  technical: ReactNode;
  showsFiles?: boolean;
}

/** Files and digests are there for whoever opens them. */
export function ProofFolds({ files, technical, showsFiles }: FoldProps) {
  const t = useText();
  const items = [
    ...(files ? [{ key: 'files', label: t(TEXTS.files), children: files }] : []),
    { key: 'technical', label: t(TEXTS.technical), children: technical },
  ];
  return <Collapse size="small" items={items} defaultActiveKey={showsFiles ? 'files' : []} />;
}
