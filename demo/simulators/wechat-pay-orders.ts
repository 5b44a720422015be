// WeChat Pay's three kinds of order, and what stands for the payer's phone in each.
import { verify, type KeyObject } from 'node:crypto';
import { isIP } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { checkout } from './trades';
import { isInWechat, OFFICIAL_APP, openIdOf } from './wechat';
import { queryOf, randomSecret, textOf, type Trade, type Values, type World } from './world';

export const MERCHANT_ID = '1900000000';
export const ORDER_KINDS = ['native', 'h5', 'jsapi'] as const;
const H5_LINK_MS = 5 * 60_000;

export interface OrderBody {
  appid?: string;
  mchid?: string;
  description?: string;
  out_trade_no?: string;
  time_expire?: string;
  notify_url?: string;
  amount?: { total: number; refund: number };
  scene_info?: { payer_client_ip?: string; h5_info?: { type?: string } };
  payer?: { openid?: string };
}

type Kind = (typeof ORDER_KINDS)[number];

function refusalOf(kind: Kind, body: OrderBody) {
  const { description = '', notify_url: notifyUrl = '', scene_info: scene, payer } = body;
  const isComplete =
    /^.{1,127}$/u.test(description) &&
    /^[\w|*-]{6,32}$/.test(body.out_trade_no ?? '') &&
    /^https?:\/\/[^?]+$/.test(notifyUrl) &&
    /^[\d-]{10}T[\d:]{8}\+08:00$/.test(body.time_expire ?? '') &&
    Number.isInteger(body.amount?.total) &&
    (kind !== 'h5' || (isIP(scene?.payer_client_ip ?? '') !== 0 && scene?.h5_info?.type === 'Wap')) &&
    (kind !== 'jsapi' || payer?.openid?.startsWith(openIdOf(OFFICIAL_APP, '')));
  if (!isComplete) return 'PARAM_ERROR';
  return body.appid === OFFICIAL_APP && body.mchid === MERCHANT_ID ? undefined : 'APPID_MCHID_NOT_MATCH';
}

/** Adds the payer's pages. The function that it returns takes an order, and gives the reply or a refusal's code. */
export function addWechatOrders(
  app: FastifyInstance,
  world: World,
  merchantKey: KeyObject,
  open: (body: OrderBody) => Trade,
) {
  const firstRequests = new Map<string, string>();
  const prepayments = new Map<string, { kind: Kind; body: OrderBody; trade: Trade; at: number }>();

  app.route({
    method: ['GET', 'POST'],
    url: '/wechat-pay/:no',
    handler(request, reply) {
      const trade = world.trades.get((request.params as Values).no ?? '');
      return trade ? checkout(world, 'wechatPay', trade, request, reply) : reply.callNotFound();
    },
  });

  app.route({
    method: ['GET', 'POST'],
    url: '/cgi-bin/mmpayweb-bin/checkmweb',
    handler(request, reply) {
      const { prepay_id: id = '', redirect_url: returnUrl } = queryOf(request);
      const found = prepayments.get(id);
      const refuse = (text: string) => reply.code(400).type('text/plain; charset=utf-8').send(text);
      if (found?.kind !== 'h5' || Date.now() - found.at > H5_LINK_MS) return refuse('支付请求已失效');
      if (isInWechat(request)) return refuse('请在微信外打开订单，进行支付');
      if (request.ip !== found.body.scene_info?.payer_client_ip) return refuse('网络环境未能通过安全验证');
      // The notification's address stands for the domain that the merchant has registered.
      const isMerchants = (url = '') => URL.parse(url)?.host === new URL(found.body.notify_url ?? '').host;
      if (request.method === 'GET' && !isMerchants(request.headers.referer))
        return refuse('商家参数格式有误');
      if (returnUrl && !isMerchants(returnUrl)) return refuse('商家存在未配置的参数');
      return checkout(world, 'wechatPay', found.trade, request, reply, returnUrl);
    },
  });

  // What the app does with `getBrandWCPayRequest` once `user` has agreed to pay.
  app.post('/wechat-pay-bridge', async (request) => {
    const given = JSON.parse(textOf(request)) as Values;
    const { appId, timeStamp = '', nonceStr = '', package: prepayment = '', paySign = '' } = given;
    const found = prepayments.get(/^prepay_id=(.+)$/.exec(prepayment)?.[1] ?? '');
    const signed = Buffer.from(`${appId}\n${timeStamp}\n${nonceStr}\n${prepayment}\n`);
    const isGood =
      found?.trade.state === 'unpaid' &&
      found.body.payer?.openid === openIdOf(OFFICIAL_APP, queryOf(request).user ?? '') &&
      appId === OFFICIAL_APP &&
      given.signType === 'RSA' &&
      /^\d{10}$/.test(timeStamp) &&
      /^.{1,32}$/.test(nonceStr) &&
      verify('sha256', signed, merchantKey, Buffer.from(paySign, 'base64'));
    if (isGood) {
      found.trade.state = 'paid';
      if (world.faults.wechatPay !== 'silent') await found.trade.notify();
    }
    return { err_msg: `get_brand_wcpay_request:${isGood ? 'ok' : 'fail'}` };
  });

  return function takeOrder(kind: Kind, body: OrderBody) {
    const orderNo = body.out_trade_no ?? '';
    const refusal = refusalOf(kind, body);
    if (refusal) return refusal;
    // A number may be sent again, but only with all the same values.
    const asked = JSON.stringify([kind, body]);
    if ((firstRequests.get(orderNo) ?? asked) !== asked) return 'OUT_TRADE_NO_USED';
    firstRequests.set(orderNo, asked);
    const trade = open(body);
    if (trade.state !== 'unpaid') return trade.state === 'paid' ? 'ORDERPAID' : 'ORDER_CLOSED';

    if (kind === 'native') {
      // A real code is a weixin:// address. This one is a page, which stands for the phone.
      const codeUrl = `${world.url}/wechat-pay/${orderNo}`;
      world.inbox.push({ to: '微信支付 WeChat Pay', text: codeUrl });
      return { code_url: codeUrl };
    }
    const id = `wx${randomSecret()}`;
    prepayments.set(id, { kind, body, trade, at: Date.now() });
    const page = `${world.url}/cgi-bin/mmpayweb-bin/checkmweb?prepay_id=${id}&package=1`;
    return kind === 'h5' ? { h5_url: page } : { prepay_id: id };
  };
}
