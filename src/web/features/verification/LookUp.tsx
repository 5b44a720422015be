import { Alert, Card, Input, Skeleton } from 'antd';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import * as fields from '#generated/fields';
import type { PublicRecord } from '#generated/types';
import { readDigest } from '#rules/digest';
import { readPreservationNumber } from '#rules/preservation-number';
import { useLoad } from '../../api/use-load';
import { Details, LoadError, resolveFields } from '../../kit/plain';
import { useText } from '../../locales/locale';
import { DigestPicker } from '../digests';
import { ProofDetails } from './ProofDetails';

const TEXTS = {
  prompt: { zh: '保全编号，或 SHA-256 / SM3 摘要', en: 'Preservation number, or a SHA-256 or SM3 digest' },
  lookUp: { zh: '查询', en: 'Look up' },
  neither: {
    zh: '这既不是保全编号，也不是摘要。编号以 YZ 开头，后接 20 个字符；摘要为 64 位十六进制字符。',
    en: 'That is neither a number nor a digest. A number is YZ and 20 characters; a digest is 64 hexadecimal digits.',
  },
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
  { name: 'filesKept', label: { zh: '平台存有文件', en: 'Files kept here' } },
]);

function Records({ list, total }: { list: PublicRecord[]; total: number }) {
  const t = useText();
  if (total === 0) return <Alert type="warning" showIcon message={t(TEXTS.none)} />;
  return (
    <>
      <Alert type="success" showIcon message={t(TEXTS.found, { total })} description={t(TEXTS.caveat)} />
      {list.map((record) => (
        <Card key={record.proof.manifestSha256} size="small">
          <Details fields={FIELDS} row={record} />
          <ProofDetails proof={record.proof} />
        </Card>
      ))}
    </>
  );
}

function ByNumber({ no }: { no: string }) {
  const query = useLoad('lookUpNumber', { no });
  if (query.data) return <Records list={[query.data]} total={1} />;
  if (query.error?.statusCode === 404) return <Records list={[]} total={0} />;
  return query.isError ? <LoadError query={query} /> : <Skeleton active />;
}

/** A holder may have stated only one of a file's two digests, so both are tried. */
function ByDigest({ digest, other }: { digest: string; other?: string }) {
  const first = useLoad('lookUpDigest', { digest });
  const second = useLoad('lookUpDigest', other ? { digest: other } : undefined);
  const failed = [first, second].find(({ isError }) => isError);
  if (failed) return <LoadError query={failed} />;
  if (!first.data || (other && !second.data)) return <Skeleton active />;
  const records = new Map(
    [...first.data.list, ...(second.data?.list ?? [])].map((record) => [record.proof.manifestSha256, record]),
  );
  return <Records list={[...records.values()]} total={Math.max(records.size, first.data.total)} />;
}

export function NumberLookUp() {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const typed = search.get('no') ?? '';
  const [no, digest] = [readPreservationNumber(typed), readDigest(typed)];
  return (
    <div className="stack">
      <Input.Search
        key={typed}
        size="large"
        defaultValue={typed}
        aria-label={t(TEXTS.prompt)}
        placeholder={t(TEXTS.prompt)}
        enterButton={t(TEXTS.lookUp)}
        onSearch={(value) => setSearch(value.trim() ? { no: value.trim() } : {})}
      />
      {no && <ByNumber no={no} />}
      {digest && <ByDigest digest={digest} />}
      {typed && !no && !digest && <Alert type="error" showIcon message={t(TEXTS.neither)} />}
    </div>
  );
}

export function FileLookUp() {
  const [digests, setDigests] = useState<{ sha256: string; sm3: string }>();
  return (
    <div className="stack">
      <DigestPicker onChange={setDigests} />
      {digests && <ByDigest digest={digests.sha256} other={digests.sm3} />}
    </div>
  );
}
