import { plainYuan, readYuan } from '#rules/money';
import {
  noneIfRefused,
  ProviderFault,
  type AlipaySettings,
  type Payment,
  type PaymentProvider,
  type RefundOrder,
} from '../providers';
import { beijingTime } from '../time';
import { openAlipay } from './alipay';

const API = '/v3/alipay/trade';

/** A trade exists only once its payer has signed in or scanned. The refund query leaves out the prefix. */
const noneIfUnknown = noneIfRefused('ACQ.TRADE_NOT_EXIST', 'TRADE_NOT_EXIST');

function paymentIn({
  trade_status,
  out_trade_no: orderNo,
  trade_no: tradeNo,
  total_amount,
}: Record<string, unknown>): Payment | undefined {
  if (trade_status !== 'TRADE_SUCCESS' && trade_status !== 'TRADE_FINISHED') return undefined;
  const amount = readYuan(String(total_amount));
  if (typeof orderNo !== 'string' || typeof tradeNo !== 'string' || amount === undefined)
    throw new ProviderFault('forged');
  return { orderNo, tradeNo, amount };
}

export function create(timeoutMs: number): PaymentProvider<AlipaySettings> {
  const post = (settings: AlipaySettings, path: string, body: Record<string, string>) =>
    openAlipay(settings, timeoutMs).call('POST', `${API}/${path}`, { body });

  async function queryRefund(settings: AlipaySettings, { orderNo, refundNo }: RefundOrder) {
    const reply = await post(settings, 'fastpay/refund/query', {
      out_trade_no: orderNo,
      out_request_no: refundNo,
    }).catch(noneIfUnknown);
    return reply?.refund_status === 'REFUND_SUCCESS' ? ('succeeded' as const) : undefined;
  }

  return {
    begin(settings, { orderNo, amount, subject, expiresAt, notifyUrl, returnUrl, phone }) {
      const order = {
        out_trade_no: orderNo,
        total_amount: plainYuan(amount),
        subject: subject.replace(/[/=&]/g, ' '),
        time_expire: beijingTime(expiresAt),
        product_code: phone ? 'QUICK_WAP_WAY' : 'FAST_INSTANT_TRADE_PAY',
        ...(phone && { quit_url: returnUrl }),
      };
      const method = phone ? 'alipay.trade.wap.pay' : 'alipay.trade.page.pay';
      return Promise.resolve(openAlipay(settings, timeoutMs).page(method, order, { notifyUrl, returnUrl }));
    },
    query: async (settings, orderNo) =>
      paymentIn((await post(settings, 'query', { out_trade_no: orderNo }).catch(noneIfUnknown)) ?? {}),
    close: async (settings, orderNo) =>
      void (await post(settings, 'close', { out_trade_no: orderNo }).catch(noneIfUnknown)),

    async refund(settings, refund) {
      const body = {
        out_trade_no: refund.orderNo,
        out_request_no: refund.refundNo,
        refund_amount: plainYuan(refund.amount),
      };
      // A repeated request moves no money and does not say how the first one ended. The next refund query does.
      return (await post(settings, 'refund', body)).fund_change === 'Y' ? 'succeeded' : 'processing';
    },
    queryRefund,

    readNotification(settings, { body }) {
      const fields = Object.fromEntries(new URLSearchParams(body));
      const isOurs = fields.app_id === settings.alipayAppId && fields.seller_id === settings.alipaySellerId;
      if (!isOurs || fields.sign_type !== 'RSA2' || !openAlipay(settings, timeoutMs).hasSigned(fields))
        throw new ProviderFault('forged');
      return Promise.resolve(paymentIn(fields));
    },
  };
}
