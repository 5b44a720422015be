// The cost centre's other tabs.
import { EditOutlined, FileExcelOutlined, WalletOutlined } from '@ant-design/icons';
import { Tag } from 'antd';
import { Link } from 'react-router';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { urlOf } from '../../api/client';
import { download } from '../../api/download';
import { dialog, filtersToInput, inputFields, listPage, type Resource } from '../../kit';
import { MENU_GROUPS } from '../../locales/menu';
import { CREATED, ORDER_NO, REFUND_COLUMNS } from './fields';
import { BalanceCards, PricesAndOffers } from './Overview';
import { MONEY_TEXTS as TEXTS } from './texts';

export const ownedPlans: Resource = {
  name: 'ownedPlans',
  title: TEXTS.plans,
  tabOf: 'orders',
  list: listPage('listOwnedPackages', {
    route: '/accountSetting/costCenter/packages',
    header: PricesAndOffers,
    columns: [
      'name',
      { name: 'service', from: 'md' },
      {
        name: 'remaining',
        render: ({ remaining, quantity, isExpired }, t) => (
          <>
            {remaining} / {quantity} {isExpired && <Tag>{t(TEXTS.expired)}</Tag>}
          </>
        ),
      },
      { name: 'expiresAt', width: 128 },
      { ...CREATED, from: 'lg' },
    ],
  }),
};

const LINE_FILTERS = ['q', 'movement', 'createdFrom'] as const;

/** Exports every row that matches the filters in the URL, not only the visible page. */
function exportStatement() {
  const filters = filtersToInput(
    inputFields('listStatement', LINE_FILTERS),
    Object.fromEntries(new URLSearchParams(location.search)),
  );
  return download(urlOf('downloadStatement', filters), 'statement.xlsx');
}

export const statement: Resource = {
  name: 'statement',
  title: TEXTS.statement,
  tabOf: 'orders',
  list: listPage('listStatement', {
    route: '/accountSetting/costCenter/statement',
    description: TEXTS.statementAbout,
    columns: [
      { ...CREATED, from: undefined, width: undefined },
      'movement',
      { name: 'service', from: 'md' },
      { name: 'subject', width: 240, from: 'lg' },
      'amount',
      { name: 'change', from: 'md' },
      { name: 'available', from: 'sm' },
      { name: 'actorName', from: 'xl' },
    ],
    filters: LINE_FILTERS,
    pageActions: [
      { label: TEXTS.export, icon: <FileExcelOutlined />, prominent: true, run: exportStatement },
    ],
  }),
};

/** A sub-account may open only this tab, so it gets a menu entry of its own. */
export const usage: Resource = {
  name: 'usage',
  title: TEXTS.usage,
  icon: <WalletOutlined />,
  group: MENU_GROUPS.account,
  tabOf: 'orders',
  list: listPage('listCharges', {
    route: '/accountSetting/costCenter/usage',
    header: BalanceCards,
    columns: [
      'subject',
      { name: 'service', width: 110, from: 'lg' },
      { name: 'price', width: 90 },
      { name: 'fromPackage', width: 100, from: 'md' },
      { name: 'status', width: 110, colors: { held: 'gold', settled: 'green' } },
      { name: 'actorName', width: 120, from: 'xl' },
      CREATED,
    ],
    filters: ['q', 'status', 'service'],
  }),
};

export const spendingLimits: Resource = {
  name: 'spendingLimits',
  title: TEXTS.limits,
  tabOf: 'orders',
  list: listPage('listSpendingLimits', {
    route: '/accountSetting/costCenter/limits',
    description: TEXTS.limitsAbout,
    columns: [
      'displayName',
      {
        name: 'monthlyLimit',
        render: ({ monthlyLimit }, t) =>
          monthlyLimit === undefined ? t(TEXTS.noLimit) : formatYuan(monthlyLimit),
      },
      'spentThisMonth',
    ],
    filters: ['q'],
    actions: [
      {
        label: TEXTS.setLimit,
        icon: <EditOutlined />,
        dialog: dialog('setSpendingLimit', {
          fields: [{ name: 'monthlyLimit', help: TEXTS.limitHelp }],
          isEdit: true,
        }),
      },
    ],
  }),
};

export const refunds: Resource = {
  name: 'refunds',
  title: TEXTS.refunds,
  tabOf: 'orders',
  list: listPage('listRefunds', {
    route: '/accountSetting/costCenter/refunds',
    description: TEXTS.refundAbout,
    columns: [
      {
        ...ORDER_NO,
        from: 'md',
        render: ({ orderId, no }) => (
          <Link className="mono" to={withQuery(PAGES.order, { id: orderId })}>
            {no}
          </Link>
        ),
      },
      ...REFUND_COLUMNS,
    ],
    filters: ['status'],
    actions: [
      {
        label: TEXTS.withdraw,
        when: ({ status }) => status === 'requested',
        operation: 'withdrawRefund',
      },
    ],
  }),
};
