import { DashboardOutlined } from '@ant-design/icons';
import { Alert, Card, Statistic } from 'antd';
import { Link } from 'react-router';
import type { Overview } from '#generated/types';
import { PAGES, withQuery } from '#rules/pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../api/use-load';
import { Loaded, Page, type Resource } from '../../kit';
import { useText } from '../../locales/locale';
import { MENU_GROUPS } from '../../locales/menu';
import { mayCall, useAccount } from '../../providers/auth';
import { usePlatform } from '../../providers/platform';
import './admin.css';

const TITLE = { zh: '概览', en: 'Overview' };

interface Count {
  name: Exclude<keyof Overview, 'missingHolidayYear'>;
  to: string;
  title: Text;
}

const WAITING: Count[] = [
  {
    name: 'pendingVerifications',
    to: withQuery(PAGES.adminVerifications, { status: 'pending' }),
    title: { zh: '待审核的实名认证', en: 'Verifications to review' },
  },
  {
    name: 'unansweredFeedback',
    to: withQuery(PAGES.adminFeedback, { unanswered: 'true' }),
    title: { zh: '未答复的取证反馈', en: 'Reports to answer' },
  },
  {
    name: 'pendingTransfers',
    to: withQuery(PAGES.adminTransfers, { status: 'reviewing' }),
    title: { zh: '待确认的转账', en: 'Transfers to confirm' },
  },
  {
    name: 'pendingRefunds',
    to: withQuery(PAGES.adminRefunds, { status: 'requested' }),
    title: { zh: '待审核的退款', en: 'Refunds to decide' },
  },
  {
    name: 'pendingInvoices',
    to: withQuery(PAGES.adminInvoices, { status: 'pending' }),
    title: { zh: '待开具的发票', en: 'Invoices to issue' },
  },
  {
    name: 'waitingCases',
    to: withQuery(PAGES.adminCases, { status: 'waiting' }),
    title: { zh: '待答复的案情', en: 'Cases to answer' },
  },
  { name: 'failedJobs', to: PAGES.adminJobs, title: { zh: '失败的任务', en: 'Jobs that failed' } },
  { name: 'damage', to: PAGES.adminDamage, title: { zh: '未修复的损坏', en: 'Damage to mend' } },
];

const COUNTS: Count[] = [
  ...WAITING,
  { name: 'accounts', to: PAGES.adminAccounts, title: { zh: '账户总数', en: 'Accounts in all' } },
];

const HOLIDAYS = {
  missing: {
    zh: '尚未录入 {year} 年的节假日和调休，公证、鉴定的办理期限暂按周一至周五计算，可能不准。',
    en: 'The holidays of {year} are not known, so due dates of judicial orders count every weekday, and may be wrong.',
  },
  enter: { zh: '录入节假日', en: 'Enter the holidays' },
} satisfies Record<string, Text>;

function HolidayNotice({ year }: { year: number | undefined }) {
  const t = useText();
  if (!year) return null;
  const message = (
    <span className="row">
      <span>{t(HOLIDAYS.missing, { year })}</span>
      <Link to={PAGES.adminHolidays}>{t(HOLIDAYS.enter)}</Link>
    </span>
  );
  return <Alert className="console-notice" type="warning" role="status" showIcon message={message} />;
}

/** For the workbench, where an operator arrives. */
export function WaitingWork() {
  const t = useText();
  const { data } = useLoad('getOverview', mayCall(useAccount(), 'getOverview') ? {} : undefined);
  const links = WAITING.filter(({ name }) => data?.[name]).map(({ name, to, title }) => (
    <Link key={name} to={to}>
      {t(title)} ({data?.[name]})
    </Link>
  ));
  return (
    <>
      {links.length > 0 && (
        <Alert className="console-notice" showIcon message={<span className="row">{links}</span>} />
      )}
      <HolidayNotice year={data?.missingHolidayYear} />
    </>
  );
}

function OverviewPage() {
  const t = useText();
  return (
    <Page title={TITLE} description={usePlatform().platformServerName}>
      <Loaded query={useLoad('getOverview', {})}>
        {(counts) => (
          <>
            <HolidayNotice year={counts.missingHolidayYear} />
            <div className="figures">
              {COUNTS.map(({ name, to, title }) => (
                <Link key={name} to={to}>
                  <Card hoverable>
                    <Statistic title={t(title)} value={counts[name]} />
                  </Card>
                </Link>
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

export const overview: Resource = {
  name: 'overview',
  title: TITLE,
  icon: <DashboardOutlined />,
  group: MENU_GROUPS.operate,
  list: { route: PAGES.adminOverview, operation: 'getOverview', element: <OverviewPage /> },
};
