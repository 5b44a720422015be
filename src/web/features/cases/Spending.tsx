import { Table } from 'antd';
import type { CaseTotals } from '#generated/types';
import { formatYuan } from '#rules/money';
import { NothingHere } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { FIELD_LABELS } from '../../locales/fields';
import { useText } from '../../locales/locale';
import { TAB_TEXTS as TEXTS } from './texts';

type Line = CaseTotals['spending'][number];

const SUMS = ['paid', 'held'] as const;
const showFen = (fen: number) => <span className="amount">{formatYuan(fen)}</span>;

export function Spending({ lines }: { lines: Line[] }) {
  const t = useText();
  if (lines.length === 0) return <NothingHere text={TEXTS.noSpending} />;
  const showService = ({ service, fromPackages: count }: Line) => (
    <>
      {t(ENUM_LABELS.Expense[service])}
      {count > 0 && <p className="muted">{t(TEXTS.covered, { count })}</p>}
    </>
  );
  const summary = () => (
    <Table.Summary.Row>
      <Table.Summary.Cell index={0} colSpan={2}>
        <b>{t(TEXTS.total)}</b>
      </Table.Summary.Cell>
      {SUMS.map((name, position) => (
        <Table.Summary.Cell key={name} index={position + 2} align="right">
          <b>{showFen(lines.reduce((sum, line) => sum + line[name], 0))}</b>
        </Table.Summary.Cell>
      ))}
    </Table.Summary.Row>
  );
  return (
    <>
      <Table<Line>
        rowKey="service"
        size="middle"
        pagination={false}
        dataSource={lines}
        summary={summary}
        columns={[
          { title: t(FIELD_LABELS.service), render: showService },
          { title: t(TEXTS.count), dataIndex: 'count', align: 'right' },
          ...SUMS.map((name) => ({
            title: t(TEXTS[name]),
            dataIndex: name,
            align: 'right' as const,
            render: showFen,
          })),
        ]}
      />
      <p className="muted">{t(TEXTS.spendingAbout)}</p>
    </>
  );
}
