import { Alert, Table, Tag } from 'antd';
import type { OutsideParty } from '#generated/types';
import { DASH, formatInstant } from '#rules/format';
import { useText } from '../../locales/locale';
import { KINDS, STATES, TEXTS } from './texts';

export const formatOrDash = (instant?: string) => (instant ? formatInstant(instant) : DASH);

export function TrustServices({ services }: { services: OutsideParty[] }) {
  const t = useText();
  if (services.length === 0) return <Alert type="info" showIcon message={t(TEXTS.none)} />;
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
