import { FolderOutlined } from '@ant-design/icons';
import dayjs from 'dayjs';
import { Link } from 'react-router';
import type { Attention } from '#generated/types';
import { linkTo, PAGES, withQuery } from '#rules/pages';
import type { Text } from '#rules/text';
import { useLoad } from '../../../api/use-load';
import { LoadError } from '../../../kit';
import { useText } from '../../../locales/locale';
import { CAPTURE_LIST } from '../states';

const RECENT_CASES = 4;

const TEXTS = {
  recent: { zh: '最近的案件', en: 'Recent cases' },
  all: { zh: '全部案件', en: 'All cases' },
  attention: { zh: '待处理', en: 'Needs attention' },
  toConfirm: { zh: '{count} 份证据待确认', en: '{count} to confirm' },
  toPay: { zh: '{count} 份证据待付费', en: '{count} to pay for' },
  failed: { zh: '{count} 次取证失败', en: '{count} failed' },
  partial: { zh: '{count} 份取证不完整', en: '{count} captured in part' },
  findings: { zh: '{count} 项监测发现', en: '{count} found by monitors' },
  orders: { zh: '{count} 个订单待办理', en: '{count} {count, plural, one {order} other {orders}} to finish' },
} satisfies Record<string, Text>;

export const useRecentCases = () =>
  useLoad('listCaseFiles', { status: 'open', pageSize: RECENT_CASES }).data?.list ?? [];

/** Each count that is not zero, and where it is dealt with. */
function waitingIn(attention: Attention) {
  const createdFrom = [dayjs(attention.since), dayjs()].map((day) => day.format('YYYY-MM-DD')).join('_');
  const links = [
    ['toConfirm', withQuery(PAGES.workbench, { status: 'awaitingConfirmation' })],
    ['toPay', withQuery(PAGES.workbench, { status: 'awaitingPayment' })],
    ['failed', withQuery(PAGES.workbench, { status: 'failed', createdFrom })],
    ['partial', withQuery(CAPTURE_LIST, { outcome: 'partial', createdFrom })],
    ['findings', PAGES.monitors],
    ['orders', PAGES.judicialOrders],
  ] as const;
  return links.map(([name, to]) => ({ name, to, count: attention[name] })).filter(({ count }) => count > 0);
}

/** The workbench's own list is below the first screen, where a new filter would go unseen. */
const showList = () => document.querySelector('[role=search]')?.scrollIntoView({ block: 'center' });

/** It stays low, and is absent while empty, so that the paste box is on the first screen. */
export function Overview() {
  const t = useText();
  const cases = useRecentCases();
  const attention = useLoad('getAttention', {});
  const waiting = attention.data ? waitingIn(attention.data) : [];
  return (
    <>
      {cases.length > 0 && (
        <section className="overview">
          <div className="row apart">
            <h2>{t(TEXTS.recent)}</h2>
            <Link to={PAGES.cases}>{t(TEXTS.all)}</Link>
          </div>
          <div className="recent-cases">
            {cases.map(({ id, name, clientName, caseNo }) => (
              <Link key={id} to={linkTo(PAGES.case, { id })} title={name}>
                <b>
                  <FolderOutlined aria-hidden /> {name}
                </b>
                <small className="muted">{[clientName, caseNo].filter(Boolean).join(' · ')}</small>
              </Link>
            ))}
          </div>
        </section>
      )}
      {attention.isError && <LoadError query={attention} />}
      {waiting.length > 0 && (
        <section className="overview attention row">
          <h2>{t(TEXTS.attention)}</h2>
          {waiting.map(({ name, to, count }) => (
            <Link key={name} to={to} onClick={to.startsWith(PAGES.workbench) ? showList : undefined}>
              {t(TEXTS[name], { count })}
            </Link>
          ))}
        </section>
      )}
    </>
  );
}
