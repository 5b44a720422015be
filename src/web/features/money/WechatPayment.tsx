import { useMutation } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { useHref, useLocation, useNavigate, useSearchParams } from 'react-router';
import type { Order, WechatAnswer } from '#generated/types';
import { formatYuan, WECHAT_PAY_PAGE } from '#rules/money';
import { withQuery } from '#rules/pages';
import { call } from '../../api/client';
import { messageOf, showError } from '../../api/show-error';
import { useLoad } from '../../api/use-load';
import { IS_IN_WECHAT, IS_PHONE } from '../../device';
import { currentPath } from '../../host';
import { LinkCode, Loaded, Notice, refreshData } from '../../kit';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { PHONE_TEXTS as TEXTS } from './phone-texts';
import { MONEY_TEXTS } from './texts';
import { leaveForWechat, payInWechat } from './wechat-bridge';

interface Props {
  order: Order;
}

const originKey = (id: string) => `paidFrom ${id}`;

/** The page that the payer left in order to pay. */
export const originOf = (id: string) => sessionStorage.getItem(originKey(id));

function QrCode({ order: { id, amount } }: Props) {
  const t = useText();
  const link = useLoad('getPaymentLink', { id });
  return (
    <Loaded query={link}>
      {({ url }) =>
        // A remembered code may have been closed since.
        link.isFetchedAfterMount && (
          <>
            <LinkCode url={url} label={t(ENUM_LABELS.PayMethod.wechat)} />
            <p>{t(IS_PHONE ? TEXTS.scanWithAnother : MONEY_TEXTS.scan, { amount: formatYuan(amount) })}</p>
          </>
        )
      }
    </Loaded>
  );
}

/** Asking for a code ends a payment on a phone, so that is never done unasked. */
function AskForCode({ order: { id }, onDone }: Props & { onDone?: () => void }) {
  const t = useText();
  const { mutate, isPending } = useMutation({
    mutationFn: () => call('getPaymentLink', { id }).finally(refreshData),
    onSuccess: onDone,
    onError: showError,
  });
  return (
    <Button loading={isPending} onClick={() => mutate()}>
      {t(IS_PHONE ? TEXTS.codeForAnother : TEXTS.codeHere)}
    </Button>
  );
}

function ByCode({ order }: Props) {
  const t = useText();
  if (!order.isOnPhone) return <QrCode order={order} />;
  return (
    <>
      <p>{t(TEXTS.begunOnPhone)}</p>
      <AskForCode order={order} />
    </>
  );
}

/** For the page that WeChat returns to. `start` or WeChat's answer in its address goes on without a tap. */
function PayHere({ order: { id, amount, isOnPhone } }: Props) {
  const t = useText();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const {
    mutate,
    data: outcome,
    error,
    isPending,
    isIdle,
  } = useMutation({
    async mutationFn(answer: WechatAnswer) {
      // So that neither Back nor a reload starts it again.
      await navigate(withQuery(WECHAT_PAY_PAGE, { id }), { replace: true });
      const { url, request } = await call('startPhonePayment', { id, ...answer });
      if (url) leaveForWechat(url);
      const ended = request && (await payInWechat(request));
      if (ended) await refreshData();
      return ended;
    },
  });
  const hasBegun = useRef(false);
  useEffect(() => {
    const { start, code, state } = Object.fromEntries(search);
    if (!hasBegun.current && (start || code)) mutate({ code, state });
    hasBegun.current = true;
  }, [search, mutate]);

  return (
    <>
      {error && <Alert type="error" showIcon message={messageOf(error)} />}
      {outcome && <Notice type={outcome === 'failed' ? 'error' : 'info'} text={TEXTS[outcome]} />}
      {isIdle && isOnPhone && <Notice type="info" text={TEXTS.notYet} />}
      {outcome !== 'sent' && (
        <Button type="primary" size="large" loading={isPending} onClick={() => mutate({})}>
          {t(TEXTS.pay, { amount: formatYuan(amount) })}
        </Button>
      )}
    </>
  );
}

/** A new tab keeps the form that lies under this. WeChat has no tabs, so there the way back is remembered. */
function PayOnItsPage({ order: { id, amount } }: Props) {
  const t = useText();
  return (
    <>
      <Button
        type="primary"
        size="large"
        href={useHref(withQuery(WECHAT_PAY_PAGE, { id, start: 1 }))}
        target={IS_IN_WECHAT ? undefined : '_blank'}
        onClick={() => IS_IN_WECHAT && sessionStorage.setItem(originKey(id), currentPath())}
      >
        {t(TEXTS.pay, { amount: formatYuan(amount) })}
      </Button>
      <p>{t(IS_IN_WECHAT ? TEXTS.leavesPage : TEXTS.newTab)}</p>
    </>
  );
}

function OnPhone({ order }: Props) {
  const isOwnPage = useLocation().pathname === WECHAT_PAY_PAGE;
  const [wantsCode, setWantsCode] = useState(false);
  return (
    <Loaded query={useLoad('getRechargeWays', {})}>
      {({ hasWechatH5, hasWechatJsapi }) => {
        const [worksHere, worksThere] = IS_IN_WECHAT
          ? [hasWechatJsapi, hasWechatH5]
          : [hasWechatH5, hasWechatJsapi];
        const elsewhere = IS_IN_WECHAT ? TEXTS.openInBrowser : TEXTS.openInWechat;
        const Pay = isOwnPage ? PayHere : PayOnItsPage;
        return (
          <>
            {worksHere ? (
              <Pay order={order} />
            ) : (
              <Notice type="info" text={worksThere ? elsewhere : TEXTS.onlyByCode} />
            )}
            {wantsCode && !order.isOnPhone ? (
              <QrCode order={order} />
            ) : (
              <AskForCode order={order} onDone={() => setWantsCode(true)} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export const WechatPayment = IS_PHONE ? OnPhone : ByCode;
