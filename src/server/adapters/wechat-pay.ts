import { z } from 'zod';
import {
  noneIfRefused,
  ProviderFault,
  type Bill,
  type Payment,
  type RefundProgress,
  type WechatPayProvider,
  type WechatPaySettings,
} from '../providers';
import { beijingTime } from '../time';
import { callWechatPay, checkSigned, decryptResource, newTimeAndNonce, signLines } from './wechat-pay-wire';

const TRADES = '/v3/pay/transactions';
const REFUNDS = '/v3/refund/domestic/refunds';

const Code = z.object({ code_url: z.string() });
const PhonePage = z.object({ h5_url: z.url({ protocol: /^https?$/ }) });
const Prepayment = z.object({ prepay_id: z.string().min(1) });
const Trade = z.object({ trade_state: z.string() });
const PaidTrade = z.object({
  appid: z.string(),
  mchid: z.string(),
  out_trade_no: z.string(),
  transaction_id: z.string(),
  amount: z.object({ total: z.int() }),
});
const Refund = z.object({ status: z.string() });
const Event = z.object({
  event_type: z.string(),
  resource: z.object({ ciphertext: z.string(), nonce: z.string(), associated_data: z.string().optional() }),
});

function read<Reply>(shape: z.ZodType<Reply>, reply: unknown): Reply {
  const { data } = shape.safeParse(reply);
  if (!data) throw new ProviderFault('forged');
  return data;
}

function paymentIn(settings: WechatPaySettings, trade: unknown): Payment | undefined {
  if (read(Trade, trade).trade_state !== 'SUCCESS') return undefined;
  const { appid, mchid, out_trade_no: orderNo, transaction_id: tradeNo, amount } = read(PaidTrade, trade);
  if (appid !== settings.wechatPayAppId || mchid !== settings.wechatPayMerchantId)
    throw new ProviderFault('forged');
  return { orderNo, tradeNo, amount: amount.total };
}

/** ABNORMAL waits for the merchant to act in WeChat's console, and may still be paid. */
function progressIn(reply: unknown): RefundProgress {
  const { status } = read(Refund, reply);
  return status === 'SUCCESS' ? 'succeeded' : status === 'CLOSED' ? 'closed' : 'processing';
}

const orderOf = (settings: WechatPaySettings, { orderNo, amount, subject, expiresAt, notifyUrl }: Bill) => ({
  ...{ appid: settings.wechatPayAppId, mchid: settings.wechatPayMerchantId },
  ...{ description: subject, out_trade_no: orderNo, notify_url: notifyUrl, amount: { total: amount } },
  time_expire: `${beijingTime(expiresAt).replace(' ', 'T')}+08:00`,
});

export function create(timeoutMs: number): WechatPayProvider {
  const call = (settings: WechatPaySettings, path: string, data?: object) =>
    callWechatPay(settings, timeoutMs, path, data);
  const noneIfUnknown = noneIfRefused('ORDER_NOT_EXIST', 'RESOURCE_NOT_EXISTS');
  return {
    async begin(settings, bill) {
      const order = orderOf(settings, bill);
      if (!bill.phone) return read(Code, await call(settings, `${TRADES}/native`, order)).code_url;
      const scene = { payer_client_ip: bill.phone.address, h5_info: { type: 'Wap' } };
      const page = read(PhonePage, await call(settings, `${TRADES}/h5`, { ...order, scene_info: scene }));
      // The link must stay as it came, but for this one parameter.
      return `${page.h5_url}&redirect_url=${encodeURIComponent(bill.returnUrl)}`;
    },
    async beginInWechat(settings, bill, openid) {
      const order = { ...orderOf(settings, bill), payer: { openid } };
      const { prepay_id: id } = read(Prepayment, await call(settings, `${TRADES}/jsapi`, order));
      const { timestamp: timeStamp, nonce: nonceStr } = newTimeAndNonce();
      const [appId, prepayment] = [settings.wechatPayAppId, `prepay_id=${id}`];
      const paySign = signLines(settings, appId, timeStamp, nonceStr, prepayment);
      return { appId, timeStamp, nonceStr, package: prepayment, signType: 'RSA', paySign };
    },
    async query(settings, orderNo) {
      const path = `${TRADES}/out-trade-no/${orderNo}?mchid=${encodeURIComponent(settings.wechatPayMerchantId)}`;
      const trade = await call(settings, path).catch(noneIfUnknown);
      return trade === undefined ? undefined : paymentIn(settings, trade);
    },
    async close(settings, orderNo) {
      await call(settings, `${TRADES}/out-trade-no/${orderNo}/close`, {
        mchid: settings.wechatPayMerchantId,
      }).catch(noneIfRefused('ORDER_NOT_EXIST', 'RESOURCE_NOT_EXISTS', 'ORDER_CLOSED'));
    },
    refund: async (settings, { orderNo, refundNo, amount, total }) =>
      progressIn(
        await call(settings, REFUNDS, {
          out_trade_no: orderNo,
          out_refund_no: refundNo,
          amount: { refund: amount, total, currency: 'CNY' },
        }),
      ),
    queryRefund: (settings, { refundNo }) =>
      call(settings, `${REFUNDS}/${refundNo}`).then(progressIn, noneIfUnknown),

    readNotification(settings, notification) {
      checkSigned(settings, notification);
      const { event_type: type, resource } = read(Event, JSON.parse(notification.body));
      return Promise.resolve(
        type === 'TRANSACTION.SUCCESS' ? paymentIn(settings, decryptResource(settings, resource)) : undefined,
      );
    },
  };
}
