import { Alert, Table, Tag } from 'antd';
import type { OutsideParty } from '#generated/types';
import { DASH, formatInstant } from '#rules/format';
import { useText } from '../../locales/locale';
import { KINDS, STATES, TEXTS } from './texts';

export const when = (instant?: string) => (instant ? formatInstant(instant) : DASH);

export function Parties({ parties }: { parties: OutsideParty[] }) {
  const t = useText();
  if (parties.length === 0) return <Alert type="info" showIcon message={t(TEXTS.none)} />;
  return (
    <Table<OutsideParty>
      rowKey={({ kind, name }) => `${kind} ${name}`}
      dataSource={parties}
      pagination={false}
      scroll={{ x: 760 }}
      columns={[
        {
          title: t(TEXTS.party),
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
        { title: t(TEXTS.lastSuccess), render: (_, { lastSuccessAt }) => when(lastSuccessAt) },
        {
          title: t(TEXTS.lastProblem),
          width: '32%',
          render: (_, { lastProblem, lastProblemAt }) => (
            <>
              {lastProblem}
              <p className="muted">{when(lastProblemAt)}</p>
            </>
          ),
        },
      ]}
    />
  );
}
