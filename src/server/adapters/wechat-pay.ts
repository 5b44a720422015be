import { z } from 'zod';
import {
  noneIfRefused,
  ProviderFault,
  type Payment,
  type PaymentProvider,
  type RefundProgress,
  type WechatPaySettings,
} from '../providers';
import { beijingTime } from '../time';
import { callWechatPay, checkSigned, decryptResource } from './wechat-pay-wire';

const TRADES = '/v3/pay/transactions';
const REFUNDS = '/v3/refund/domestic/refunds';

const Code = z.object({ code_url: z.string() });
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

export function create(timeoutMs: number): PaymentProvider<WechatPaySettings> {
  const call = (settings: WechatPaySettings, path: string, data?: object) =>
    callWechatPay(settings, timeoutMs, path, data);
  const noneIfUnknown = noneIfRefused('ORDER_NOT_EXIST', 'RESOURCE_NOT_EXISTS');
  return {
    async begin(settings, { orderNo, amount, subject, expiresAt, notifyUrl }) {
      const order = {
        ...{ appid: settings.wechatPayAppId, mchid: settings.wechatPayMerchantId },
        ...{ description: subject, out_trade_no: orderNo, notify_url: notifyUrl, amount: { total: amount } },
        time_expire: `${beijingTime(expiresAt).replace(' ', 'T')}+08:00`,
      };
      return read(Code, await call(settings, `${TRADES}/native`, order)).code_url;
    },
    async query(settings, orderNo) {
      const path = `${TRADES}/out-trade-no/${orderNo}?mchid=${encodeURIComponent(settings.wechatPayMerchantId)}`;
      const trade = await call(settings, path).catch(noneIfUnknown);
      return trade === undefined ? undefined : paymentIn(settings, trade);
    },
    async close(settings, orderNo) {
      await call(settings, `${TRADES}/out-trade-no/${orderNo}/close`, {
        mchid: settings.wechatPayMerchantId,
      }).catch(noneIfUnknown);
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
