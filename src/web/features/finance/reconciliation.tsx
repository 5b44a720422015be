import { ReconciliationOutlined } from '@ant-design/icons';
import { Alert, Card, Table, Typography } from 'antd';
import { Link } from 'react-router';
import type { BookCheck, Reconciliation } from '#generated/types';
import { formatYuan } from '#rules/money';
import { linkTo, PAGES } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { Loaded, Notice, Page, type Resource } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { FINANCE_TEXTS as TEXTS } from './texts';

function Books({ result: { books, isBalanced, wrongWallets, disputed } }: { result: Reconciliation }) {
  const t = useText();
  const amount = (column: 'ledger' | 'records') => ({
    key: column,
    title: t(TEXTS[column]),
    align: 'right' as const,
    render: (row: BookCheck) => (
      <Typography.Text className="amount" type={row.ledger === row.records ? undefined : 'danger'}>
        {formatYuan(row[column])}
      </Typography.Text>
    ),
  });
  const columns = [
    { key: 'book', title: t(TEXTS.book), render: ({ book }: BookCheck) => t(ENUM_LABELS.Book[book]) },
    amount('ledger'),
    amount('records'),
  ];
  return (
    <>
      <Notice
        type={isBalanced ? 'success' : 'error'}
        text={isBalanced ? TEXTS.balanced : TEXTS.unbalanced}
        values={{ count: wrongWallets }}
      />
      {disputed.map(({ id, no, amount: ordered, reportedAmount = 0 }) => (
        <Alert
          key={id}
          showIcon
          type="warning"
          message={
            <>
              {t(TEXTS.disputed, { reported: formatYuan(reportedAmount), amount: formatYuan(ordered) })}{' '}
              <Link to={linkTo(PAGES.adminTransfer, { id })}>{no}</Link>
            </>
          }
        />
      ))}
      <Card>
        <Table rowKey="book" size="middle" pagination={false} columns={columns} dataSource={books} />
      </Card>
    </>
  );
}

function ReconciliationPage() {
  return (
    <Page narrow title={TEXTS.reconciliation} description={TEXTS.reconciliationAbout}>
      <Loaded query={useLoad('reconcile', {})}>{(result) => <Books result={result} />}</Loaded>
    </Page>
  );
}

export const reconciliation: Resource = {
  name: 'reconciliation',
  title: TEXTS.reconciliation,
  icon: <ReconciliationOutlined />,
  group: MENU_GROUPS.finance,
  list: { route: '/admin/reconciliation', operation: 'reconcile', element: <ReconciliationPage /> },
};
