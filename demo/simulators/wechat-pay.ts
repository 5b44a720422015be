import { createCipheriv, sign, verify } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { openTrade, refundTrade } from './trades';
import { OFFICIAL_APP } from './wechat';
import { addWechatOrders, MERCHANT_ID, ORDER_KINDS, type OrderBody } from './wechat-pay-orders';
import {
  newRsaKeys,
  randomSecret,
  textOf,
  unlessFailing,
  type Simulator,
  type Trade,
  type Values,
} from './world';

const STATES = { unpaid: 'NOTPAY', paid: 'SUCCESS', closed: 'CLOSED' };

interface Body extends OrderBody {
  out_refund_no?: string;
}

export const wechatPay: Simulator = (app, world) => {
  const [own, merchant] = [newRsaKeys(), newRsaKeys()];
  const account = {
    ...{ wechatPayAppId: OFFICIAL_APP, wechatPayMerchantId: MERCHANT_ID, wechatPaySerial: 'SIMULATED' },
    ...{ wechatPayApiKey: randomSecret().slice(0, 32), wechatPayPublicKeyId: 'PUB_KEY_ID_0' },
  };

  function signedHeaders(body: string, age = 0) {
    const [timestamp, nonce] = [String(Math.floor(Date.now() / 1000) - age), randomSecret()];
    const key = (world.faults.wechatPay === 'forged' ? merchant : own).privateKey;
    const signature = sign('sha256', Buffer.from(`${timestamp}\n${nonce}\n${body}\n`), key).toString(
      'base64',
    );
    return {
      'wechatpay-timestamp': timestamp,
      'wechatpay-nonce': nonce,
      'wechatpay-signature': signature,
      'wechatpay-serial': account.wechatPayPublicKeyId,
      'content-type': 'application/json',
    };
  }

  function isSigned(request: FastifyRequest) {
    const part = (name: string) =>
      new RegExp(`\\b${name}="([^"]*)"`).exec(request.headers.authorization ?? '')?.[1] ?? '';
    const text = [
      request.method,
      request.url,
      part('timestamp'),
      part('nonce_str'),
      textOf(request),
      '',
    ].join('\n');
    return (
      part('mchid') === account.wechatPayMerchantId &&
      part('serial_no') === account.wechatPaySerial &&
      request.headers['wechatpay-serial'] === account.wechatPayPublicKeyId &&
      verify('sha256', Buffer.from(text), merchant.publicKey, Buffer.from(part('signature'), 'base64'))
    );
  }

  /** A text is a refusal's code, and nothing is the status 204. */
  const add = (
    method: 'GET' | 'POST',
    url: string,
    answer: (body: Body, no: string) => object | string | undefined,
  ) =>
    app.route({
      ...{ method, url, preHandler: unlessFailing(world, 'wechatPay') },
      handler(request, reply) {
        if (request.headers['accept-language'] === '*') return reply.code(406).send({ code: 'PARAM_ERROR' });
        const result = isSigned(request)
          ? answer(JSON.parse(textOf(request) || '{}') as Body, (request.params as Values).no ?? '')
          : 'SIGN_ERROR';
        if (/(refunds|close)$/.test(url) && world.faults.wechatPay === 'forgetful')
          return reply.code(503).send({ code: 'SYSTEM_ERROR' });
        if (typeof result === 'string') return reply.code(400).send({ code: result, message: result });
        const body = result ? JSON.stringify(result) : '';
        return reply
          .code(result ? 200 : 204)
          .headers(signedHeaders(body))
          .send(body);
      },
    });

  const describe = (orderNo: string, { state, amount, tradeNo }: Trade) => ({
    ...{ appid: account.wechatPayAppId, mchid: account.wechatPayMerchantId, out_trade_no: orderNo },
    ...{ transaction_id: tradeNo, trade_state: STATES[state], amount: { total: amount } },
  });

  function notification(resource: object) {
    const nonce = randomSecret().slice(0, 12);
    const cipher = createCipheriv('aes-256-gcm', account.wechatPayApiKey, nonce).setAAD(
      Buffer.from('transaction'),
    );
    const ciphertext = Buffer.concat([
      cipher.update(JSON.stringify(resource)),
      cipher.final(),
      cipher.getAuthTag(),
    ]).toString('base64');
    return JSON.stringify(
      { event_type: 'TRANSACTION.SUCCESS', resource: { ciphertext, nonce, associated_data: 'transaction' } },
      null,
      1,
    );
  }

  function open({ out_trade_no: orderNo = '', amount, notify_url: notifyUrl = '' }: OrderBody) {
    const trade: Trade = openTrade(
      world,
      orderNo,
      amount?.total ?? 0,
      ({ age, ...changes } = {}, tampered = (body) => body) => {
        const body = notification({ ...describe(orderNo, trade), ...changes });
        return fetch(notifyUrl, {
          method: 'POST',
          headers: signedHeaders(body, Number(age ?? 0)),
          body: tampered(body),
        });
      },
    );
    return trade;
  }

  const takeOrder = addWechatOrders(app, world, merchant.publicKey, open);
  for (const kind of ORDER_KINDS)
    add('POST', `/v3/pay/transactions/${kind}`, (body) => takeOrder(kind, body));
  add('GET', '/v3/pay/transactions/out-trade-no/:no', (_body, no) => {
    const trade = world.trades.get(no);
    return trade ? describe(no, trade) : 'ORDER_NOT_EXIST';
  });
  add('POST', '/v3/pay/transactions/out-trade-no/:no/close', (_body, no) => {
    const trade = world.trades.get(no);
    if (!trade || trade.state === 'paid') return trade ? 'ORDERPAID' : 'ORDER_NOT_EXIST';
    trade.state = 'closed';
    return undefined;
  });
  add(
    'POST',
    '/v3/refund/domestic/refunds',
    ({ out_trade_no: orderNo = '', out_refund_no: no = '', amount }) => {
      const trade = world.trades.get(orderNo);
      if (world.faults.wechatPay === 'refusing') return 'NOT_ENOUGH';
      return trade && amount?.total === trade.amount && refundTrade(trade, no, amount.refund)
        ? { status: 'PROCESSING' }
        : 'INVALID_REQUEST';
    },
  );
  add('GET', '/v3/refund/domestic/refunds/:no', (_body, no) =>
    [...world.trades.values()].some(({ refunds }) => refunds.has(no))
      ? { status: 'SUCCESS' }
      : 'RESOURCE_NOT_EXISTS',
  );

  return () => ({
    ...account,
    wechatPayPrivateKey: merchant.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    wechatPayPublicKey: own.publicKey.export({ type: 'spki', format: 'pem' }).toString(),
    wechatPayOnPhones: 'true',
    wechatPayUrl: world.url,
  });
};
