import { SafetyCertificateOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Alert, Button, Card, Popconfirm, Table, Tag } from 'antd';
import type { Independence, LogConflict, OutsideParty } from '#generated/types';
import { DASH, formatInstant } from '#rules/format';
import { AFTER_REFUSAL, describeConflict } from '#rules/outside-texts';
import { PAGES } from '#rules/pages';
import { call } from '../../api/client';
import { useLoad } from '../../api/use-load';
import { Code, Loaded, Notice, Page, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { KINDS, STATES, TEXTS } from './texts';

const formatOrDash = (instant?: string) => (instant ? formatInstant(instant) : DASH);

function TrustServices({ services }: { services: OutsideParty[] }) {
  const t = useText();
  if (services.length === 0) return <Notice type="info" text={TEXTS.none} />;
  return (
    <Table<OutsideParty>
      rowKey={({ kind, name }) => `${kind} ${name}`}
      dataSource={services}
      pagination={false}
      scroll={{ x: 760 }}
      columns={[
        {
          title: t(TEXTS.service),
          render: (_, { name, kind }) => (
            <>
              {name}
              <p className="muted">{t(KINDS[kind])}</p>
            </>
          ),
        },
        {
          title: t(TEXTS.state),
          render: (_, { state }) => <Tag color={STATES[state].color}>{t(STATES[state])}</Tag>,
        },
        { title: t(TEXTS.backlog), dataIndex: 'backlog' },
        { title: t(TEXTS.lastSuccess), render: (_, { lastSuccessAt }) => formatOrDash(lastSuccessAt) },
        {
          title: t(TEXTS.lastProblem),
          width: '32%',
          render: (_, { lastProblem, lastProblemAt }) => (
            <>
              {lastProblem}
              <p className="muted">{formatOrDash(lastProblemAt)}</p>
            </>
          ),
        },
      ]}
    />
  );
}

function Conflict({ conflict }: { conflict: LogConflict }) {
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
  return (
    <Notice type="error" text={describeConflict(conflict)}>
      {description}
    </Notice>
  );
}

function Witnessing({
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

const POLL_MS = 5000;

function AddMissing({ onDone }: { onDone: () => unknown }) {
  const t = useText();
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: () => call('addMissingTimestamps', {}),
    onSuccess: onDone,
  });
  return (
    <>
      <div>
        <Popconfirm
          title={t(TEXTS.addQuestion)}
          styles={{ root: { maxWidth: 360 } }}
          onConfirm={() => mutate()}
        >
          <Button loading={isPending}>{t(TEXTS.addMissing)}</Button>
        </Popconfirm>
      </div>
      {data && <Notice type="success" text={TEXTS.asked} values={{ waiting: data.waiting }} />}
      {error && <Alert type="error" showIcon message={error.message} />}
    </>
  );
}

function IndependencePage() {
  const query = useLoad('getIndependence', {}, POLL_MS);
  return (
    <Page title={TEXTS.title} description={TEXTS.about}>
      <Loaded query={query}>
        {({ parties, conflicts, logKeys, witnessing }) => (
          <div className="stack">
            {conflicts.map((conflict) => (
              <Conflict key={conflict.id} conflict={conflict} />
            ))}
            <Card classNames={{ body: 'stack' }}>
              <TrustServices services={parties} />
              {parties.some(({ kind }) => kind === 'authority') && (
                <AddMissing onDone={() => query.refetch()} />
              )}
            </Card>
            <Witnessing logKeys={logKeys} witnessing={witnessing} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

const independence: Resource = {
  name: 'independence',
  title: TEXTS.title,
  icon: <SafetyCertificateOutlined />,
  group: MENU_GROUPS.operate,
  list: { route: PAGES.adminIndependence, operation: 'getIndependence', element: <IndependencePage /> },
};

export const resources = [independence];
