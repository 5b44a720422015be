import { Button, Card, Result } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import type { Order } from '#generated/types';
import { formatInstant } from '#rules/format';
import { formatYuan } from '#rules/money';
import { PAGES, withQuery } from '#rules/pages';
import { useLoad } from '../../api/use-load';
import { IS_IN_WECHAT } from '../../device';
import { Loaded, LoadError, Page, refreshData, useGoBack } from '../../kit';
import { CopyLink } from '../../kit/CopyLink';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { PHONE_TEXTS } from './phone-texts';
import { MONEY_TEXTS as TEXTS } from './texts';
import { originOf, WechatPayment } from './WechatPayment';

const POLL_EVERY_MS = 2000;
/** The provider itself is asked too, because its notification may never reach the platform. */
const QUERY_PROVIDER_MS = 8000;

function AlipayPayment({ order: { id, amount } }: { order: Order }) {
  const t = useText();
  const values = { amount: formatYuan(amount) };
  return (
    <Loaded query={useLoad('getPaymentLink', { id })}>
      {({ url }) =>
        IS_IN_WECHAT ? (
          <>
            <p>{t(PHONE_TEXTS.alipayBlocked, values)}</p>
            <CopyLink url={url} label={PHONE_TEXTS.copyLink} />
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
  );
}

function ToPay({ order }: { order: Order }) {
  const t = useText();
  const asked = useLoad('checkOrder', { id: order.id }, QUERY_PROVIDER_MS);
  return (
    <div className="stack centered">
      {order.method === 'wechat' ? <WechatPayment order={order} /> : <AlipayPayment order={order} />}
      {asked.isError && <LoadError query={asked} />}
      <p className="muted">{t(TEXTS.payBefore, { time: formatInstant(order.expiresAt) })}</p>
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
  const origin = originOf(id);
  const after = origin ? (
    <Link to={origin}>{t(PHONE_TEXTS.goBack)}</Link>
  ) : (
    <Link to={withQuery(PAGES.order, { id })}>{t(TEXTS.viewOrder)}</Link>
  );
  return (
    <Page narrow title={ENUM_LABELS.PayMethod.wechat} onBack={goBack}>
      <Card>
        <Payment id={id} after={after} />
      </Card>
    </Page>
  );
}
