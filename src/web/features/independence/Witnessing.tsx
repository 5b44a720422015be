import { Alert, Card, Table } from 'antd';
import type { Independence, LogConflict } from '#generated/types';
import { AFTER_REFUSAL, describeConflict } from '#rules/outside-texts';
import { Code } from '../../kit';
import { useText } from '../../locales/locale';
import { formatOrDash } from './TrustServices';
import { TEXTS } from './texts';

export function Conflict({ conflict }: { conflict: LogConflict }) {
  const t = useText();
  const { firstSeenAt, lastSeenAt, heldNote, offeredNote } = conflict;
  const notes = (
    <details>
      <summary>{t(TEXTS.seen, { first: formatOrDash(firstSeenAt), last: formatOrDash(lastSeenAt) })}</summary>
      <pre style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {[heldNote, offeredNote].filter(Boolean).join('\n')}
      </pre>
    </details>
  );
  const description = (
    <>
      {conflict.refusedBy && <p>{t(AFTER_REFUSAL)}</p>}
      {notes}
    </>
  );
  return <Alert type="error" showIcon message={t(describeConflict(conflict))} description={description} />;
}

export function Witnessing({
  logKeys,
  witnessing: { key, address, logs },
}: Pick<Independence, 'logKeys' | 'witnessing'>) {
  const t = useText();
  return (
    <Card title={t(TEXTS.witnessing)} classNames={{ body: 'stack tight' }}>
      <span className="muted">{t(TEXTS.toBeWitnessed)}</span>
      <Code>{logKeys.join(',')}</Code>
      <span className="muted">{t(TEXTS.toWitness)}</span>
      <Code>{`${key}|${new URL(address, location.origin).href}`}</Code>
      {logs.length > 0 && (
        <Table
          rowKey="origin"
          dataSource={logs}
          pagination={false}
          scroll={{ x: 520 }}
          columns={[
            { title: t(TEXTS.witnessedLog), dataIndex: 'origin' },
            { title: t(TEXTS.entries), dataIndex: 'size' },
            {
              title: t(TEXTS.lastCosigned),
              dataIndex: 'cosignedAt',
              render: (at?: string) => formatOrDash(at),
            },
          ]}
        />
      )}
    </Card>
  );
}
