import { sign, verify } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { addFaceCheck } from './alipay-face';
import { APP_ID, SELLER_ID, signedText, type AlipayKit } from './alipay-kit';
import { addAlipayTrades } from './alipay-trades';
import {
  newRsaKeys,
  queryOf,
  randomSecret,
  textOf,
  unlessFailing,
  type Simulator,
  type Values,
} from './world';

export const alipay: Simulator = (app, world) => {
  const [own, merchant] = [newRsaKeys(), newRsaKeys()];
  const isMerchants = (text: string, signature = '') =>
    verify('sha256', Buffer.from(text), merchant.publicKey, Buffer.from(signature, 'base64'));

  async function checkSignature(request: FastifyRequest, reply: FastifyReply) {
    const [, auth = '', signature] =
      /^ALIPAY-SHA256withRSA (.*),sign=(.*)$/.exec(request.headers.authorization ?? '') ?? [];
    const isGood =
      auth.startsWith(`app_id=${APP_ID},`) &&
      isMerchants(`${auth}\n${request.method}\n${request.url}\n${textOf(request)}\n`, signature);
    if (!isGood) await reply.code(401).send({ code: 'invalid-signature', message: 'The signature is wrong' });
  }

  function answer(reply: FastifyReply, data: object) {
    const [body, timestamp, nonce] = [JSON.stringify(data), String(Date.now()), randomSecret()];
    // The merchant's key stands in for a forger's.
    const key = (world.faults.alipay === 'forged' ? merchant : own).privateKey;
    const signature = sign('sha256', Buffer.from(`${timestamp}\n${nonce}\n${body}\n`), key).toString(
      'base64',
    );
    return reply
      .headers({ 'alipay-timestamp': timestamp, 'alipay-nonce': nonce, 'alipay-signature': signature })
      .type('application/json')
      .send(body);
  }

  const api = { preHandler: [unlessFailing(world, 'alipay'), checkSignature] };

  const kit: AlipayKit = {
    answer,
    route: (method, url, handler) => app.route({ method, url, preHandler: api.preHandler, handler }),
    signAsAlipay: (text) => sign('sha256', Buffer.from(text), own.privateKey).toString('base64'),
  };
  const tradePage = addAlipayTrades(world, kit);
  const pages = {
    'alipay.user.certify.open.certify': addFaceCheck(world, kit),
    'alipay.trade.page.pay': tradePage,
    'alipay.trade.wap.pay': tradePage,
  };

  app.route({
    method: ['GET', 'POST'],
    url: '/gateway.do',
    handler(request, reply) {
      const { sign: signature, ...query } = queryOf(request);
      const isOnTime =
        Math.abs(Date.parse(`${query.timestamp?.replace(' ', 'T')}+08:00`) - Date.now()) < 30 * 60_000;
      if (!isMerchants(signedText(query), signature) || !isOnTime)
        return reply.code(400).send('Wrong signature or time');
      return pages[query.method as keyof typeof pages](
        JSON.parse(query.biz_content ?? '{}') as Values,
        request,
        reply,
      );
    },
  });

  return () => ({
    alipayAppId: APP_ID,
    alipaySellerId: SELLER_ID,
    alipayPrivateKey: merchant.privateKey.export({ type: 'pkcs1', format: 'pem' }).toString(),
    alipayPublicKey: own.publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    alipayOnPhones: 'true',
    alipayUrl: world.url,
  });
};
