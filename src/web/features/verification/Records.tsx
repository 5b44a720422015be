import { Card, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import * as fields from '#generated/fields';
import type { PublicRecord } from '#generated/types';
import { useLoad } from '../../api/use-load';
import { Details, LoadError, Notice, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { CheckCode } from './CheckCode';
import { ProofDetails } from './ProofDetails';

const TEXTS = {
  none: { zh: '本平台没有与之对应的记录。', en: 'This platform has no such record.' },
  found: { zh: '本平台有 {total} 条对应记录。', en: 'Matching records on this platform: {total}.' },
  caveat: {
    zh: '以下是平台自己的陈述。要独立核验，请检查证据包。',
    en: "This is the platform's own statement. To check independently, verify the evidence package.",
  },
};

const FIELDS = resolveFields(fields.PublicRecord, [
  'no',
  'type',
  'holderName',
  'outcome',
  'page',
  { name: 'filesKept', label: { zh: '平台存有文件', en: 'Files kept here' } },
]);

export function NoRecord({ hint }: { hint?: string }) {
  return (
    <Notice type="warning" text={TEXTS.none}>
      {hint}
    </Notice>
  );
}

interface Wording {
  /** Shown in place of the notice that there is no record. */
  ifNone?: ReactNode;
  /** Shown in place of the notice that there are some. */
  ifFound?: ReactNode;
}

function Records({ list, total, ifNone, ifFound }: { list: PublicRecord[]; total: number } & Wording) {
  const t = useText();
  if (total === 0) return ifNone ?? <NoRecord />;
  return (
    <>
      {ifFound ?? (
        <Notice type="success" text={TEXTS.found} values={{ total }}>
          {t(TEXTS.caveat)}
        </Notice>
      )}
      {list.map((record) => (
        <Card key={record.proof.manifestSha256} size="small">
          <CheckCode sha256={record.proof.manifestSha256} />
          <Details fields={FIELDS} row={record} />
          <ProofDetails proof={record.proof} />
        </Card>
      ))}
    </>
  );
}

export function ByNumber({ no }: { no: string }) {
  const query = useLoad('lookUpNumber', { no });
  if (query.data) return <Records list={[query.data]} total={1} />;
  if (query.error?.statusCode === 404) return <NoRecord hint={no} />;
  return query.isError ? <LoadError query={query} /> : <Skeleton active />;
}

/** A holder may have stated only one of a file's two digests, so both are tried. */
export function ByDigest({ digest, other, ...wording }: { digest: string; other?: string } & Wording) {
  const first = useLoad('lookUpDigest', { digest });
  const second = useLoad('lookUpDigest', other ? { digest: other } : undefined);
  const failed = [first, second].find(({ isError }) => isError);
  if (failed) return <LoadError query={failed} />;
  if (!first.data || (other && !second.data)) return <Skeleton active />;
  const records = new Map(
    [...first.data.list, ...(second.data?.list ?? [])].map((record) => [record.proof.manifestSha256, record]),
  );
  return (
    <Records list={[...records.values()]} total={Math.max(records.size, first.data.total)} {...wording} />
  );
}
