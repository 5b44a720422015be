import { Button, Card, Result } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import type { Order } from '#generated/types';
import { formatInstant } from '#rules/format';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { LinkCode, Loaded, LoadError, Page, refreshData, useGoBack } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { MONEY_TEXTS as TEXTS } from './texts';

const POLL_EVERY_MS = 2000;
/** The provider itself is asked too, because its notification may never reach the platform. */
const QUERY_PROVIDER_MS = 8000;

function ToPay({ order: { id, method, amount, expiresAt } }: { order: Order }) {
  const t = useText();
  const link = useLoad('getPaymentLink', { id });
  const asked = useLoad('checkOrder', { id }, QUERY_PROVIDER_MS);
  const values = { amount: formatYuan(amount) };
  return (
    <div className="stack centered">
      <Loaded query={link}>
        {({ url }) =>
          method === 'wechat' ? (
            <>
              <LinkCode url={url} label={t(ENUM_LABELS.PayMethod.wechat)} />
              <p>{t(TEXTS.scan, values)}</p>
            </>
          ) : (
            <>
              <Button type="primary" size="large" href={url} target="_blank" rel="noreferrer">
                {t(TEXTS.toAlipay, values)}
              </Button>
              <p>{t(TEXTS.alipayHelp)}</p>
            </>
          )
        }
      </Loaded>
      {asked.isError && link.data && <LoadError query={asked} />}
      <p className="muted">{t(TEXTS.payBefore, { time: formatInstant(expiresAt) })}</p>
    </div>
  );
}

/** Shows a recharge's payment link or QR code, then its result. `after` is shown once it is settled. */
export function Payment({ id, after }: { id: string; after?: ReactNode }) {
  const t = useText();
  const [isOver, setOver] = useState(false);
  const query = useLoad('getOrder', { id }, isOver ? undefined : POLL_EVERY_MS);
  const hasEnded = query.data !== undefined && query.data.status !== 'pending';
  useEffect(() => {
    setOver(hasEnded);
    if (hasEnded) void refreshData();
  }, [hasEnded]);

  return (
    <Loaded query={query}>
      {(order) => {
        const { status, amount, reason } = order;
        if (order.reportedAmount !== undefined)
          return <Result status="warning" subTitle={t(TEXTS.disputed)} extra={after} />;
        if (status === 'pending') return <ToPay order={order} />;
        const title = status === 'rejected' ? reason : t(TEXTS[status], { amount: formatYuan(amount) });
        return <Result status={status === 'paid' ? 'success' : 'info'} subTitle={title} extra={after} />;
      }}
    </Loaded>
  );
}

export function WechatPayPage() {
  const t = useText();
  const id = useSearchParams()[0].get('id');
  const goBack = useGoBack(PAGES.costCentre);
  if (!id) return <Navigate to={PAGES.costCentre} replace />;
  return (
    <Page narrow title={ENUM_LABELS.PayMethod.wechat} onBack={goBack}>
      <Card>
        <Payment id={id} after={<Link to={withQuery(PAGES.order, { id })}>{t(TEXTS.viewOrder)}</Link>} />
      </Card>
    </Page>
  );
}
