import { Card, Pagination, Skeleton, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import * as fields from '#generated/fields';
import { formatInstant } from '#rules/format';
import { useLoad } from '../../api/use-load';
import { PAGE_SIZE } from '../../constants';
import { Code, Details, LoadError, NothingHere, resolveFields, SiteFrame } from '../../kit/plain';
import { COMMON } from '../../locales/common';
import { useText } from '../../locales/locale';
import { OutsideProofLine } from './ProofDetails';
import './explorer.css';

const TEXTS = {
  description: {
    zh: '每份证据清单和保管链的摘要都按顺序写入这份只增不改的日志。它不含证据内容，由平台自行签名，不是区块链。',
    en: 'The digest of every manifest and custody chain is entered, in order, in this append-only log. It holds no content, is signed by the platform itself, and is not a blockchain.',
  },
  entries: { zh: '条目', en: 'Entries' },
  checkpoints: { zh: '检查点', en: 'Checkpoints' },
  empty: { zh: '这一页没有记录', en: 'Nothing is on this page' },
  proof: { zh: '收录证明', en: 'Inclusion proof' },
  note: { zh: '经签名的检查点', en: 'Signed checkpoint' },
};

const SUMMARY = resolveFields(fields.ChainInfo, [
  { name: 'chainMode', label: { zh: '类型', en: 'Kind' } },
  'logOrigin',
  { name: 'chainCount', label: TEXTS.entries },
  { name: 'chainTime', label: { zh: '最近签名', en: 'Last signed' } },
  { name: 'logKey', label: { zh: '验证公钥', en: 'Verifier key' } },
]);

function Item({
  number,
  hash,
  at,
  children,
}: {
  number: number;
  hash: string;
  at: string;
  children: ReactNode;
}) {
  return (
    <li>
      <b>{number}</b>
      <Code>{hash}</Code>
      <span className="muted">{formatInstant(at)}</span>
      {children}
    </li>
  );
}

function InclusionProof({ index }: { index: number }) {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const isOpen = search.get('proof') === String(index);
  const query = useLoad('getInclusionProof', isOpen ? { index } : undefined);
  const open = () => setSearch({ ...Object.fromEntries(search), proof: String(index) }, { replace: true });
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => currentTarget.open && !isOpen && open()}>
      <summary>{t(TEXTS.proof)}</summary>
      {query.isError ? <LoadError query={query} /> : <pre>{query.data?.proof}</pre>}
    </details>
  );
}

export default function ExplorerPage() {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const tab = search.get('tab') === 'checkpoints' ? 'checkpoints' : 'entries';
  const page = Math.max(1, Math.floor(Number(search.get('page'))) || 1);
  const summary = useLoad('getChainInfo', {});
  const entries = useLoad('listLogEntries', tab === 'entries' ? { page, pageSize: PAGE_SIZE } : undefined);
  const checkpoints = useLoad(
    'listCheckpoints',
    tab === 'checkpoints' ? { page, pageSize: PAGE_SIZE } : undefined,
  );
  const shown = tab === 'entries' ? entries : checkpoints;

  return (
    <SiteFrame title={COMMON.explorer} description={TEXTS.description}>
      {summary.isError ? (
        <LoadError query={summary} />
      ) : (
        <Card loading={summary.isPending} classNames={{ body: 'stack tight' }}>
          {summary.data && <Details fields={SUMMARY} row={summary.data} />}
          {summary.data?.lastAnchor && <OutsideProofLine proof={summary.data.lastAnchor} />}
        </Card>
      )}
      <Card>
        <Tabs
          activeKey={tab}
          onChange={(key) => setSearch({ tab: key })}
          items={(['entries', 'checkpoints'] as const).map((key) => ({ key, label: t(TEXTS[key]) }))}
        />
        {shown.isError && <LoadError query={shown} />}
        {shown.isPending && <Skeleton active />}
        {shown.data?.list.length === 0 && <NothingHere text={TEXTS.empty} />}
        <ol className="log-items">
          {entries.data?.list.map(({ index, digest, enteredAt }) => (
            <Item key={index} number={index} hash={digest} at={enteredAt}>
              <InclusionProof index={index} />
            </Item>
          ))}
          {checkpoints.data?.list.map(({ size, root, signedAt, note }) => (
            <Item key={size} number={size} hash={root} at={signedAt}>
              <details>
                <summary>{t(TEXTS.note)}</summary>
                <pre>{note}</pre>
              </details>
            </Item>
          ))}
        </ol>
        <Pagination
          align="end"
          hideOnSinglePage
          showSizeChanger={false}
          current={page}
          pageSize={PAGE_SIZE}
          total={shown.data?.total}
          onChange={(next) => setSearch({ tab, page: String(next) })}
        />
      </Card>
    </SiteFrame>
  );
}
