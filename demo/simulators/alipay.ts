import { sign, verify } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { escapeHtml, sendPage } from './pages';
import {
  formOf,
  newRsaKeys,
  queryOf,
  randomSecret,
  textOf,
  unlessFailing,
  type Simulator,
  type Values,
} from './world';

const API = '/v3/alipay/user/certify/open';
const APP_ID = '2021000000000000';

interface FaceCheck {
  identity_param: { cert_name: string; cert_no: string };
  merchant_config: { return_url: string };
  passed?: boolean;
}

export const alipay: Simulator = (app, world) => {
  const [own, merchant] = [newRsaKeys(), newRsaKeys()];
  const checks = new Map<string, FaceCheck>();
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

  app.post(`${API}/initialize`, api, (request, reply) => {
    const id = randomSecret();
    checks.set(id, JSON.parse(textOf(request)) as FaceCheck);
    return answer(reply, { certify_id: id });
  });

  app.get(`${API}/query`, api, (request, reply) => {
    const passed = checks.get(queryOf(request).certify_id ?? '')?.passed || world.faults.alipay === 'forged';
    return answer(reply, { passed: passed ? 'T' : 'F' });
  });

  app.route({
    method: ['GET', 'POST'],
    url: '/gateway.do',
    handler(request, reply) {
      const { sign: signature, ...query } = queryOf(request);
      const signed = Object.keys(query)
        .sort()
        .map((name) => `${name}=${query[name]}`)
        .join('&');
      const isOnTime =
        Math.abs(Date.parse(`${query.timestamp?.replace(' ', 'T')}+08:00`) - Date.now()) < 30 * 60_000;
      const check =
        isMerchants(signed, signature) &&
        isOnTime &&
        checks.get((JSON.parse(query.biz_content ?? '{}') as Values).certify_id ?? '');
      if (!check) return reply.code(400).send('Wrong signature, time or check');
      if (request.method === 'POST') {
        check.passed = formOf(request).passed === 'yes';
        return reply.redirect(check.merchant_config.return_url);
      }
      return sendPage(
        reply,
        '支付宝刷脸（模拟） Face check, simulated',
        `<p>${escapeHtml(check.identity_param.cert_name)}</p><form method="post">
<button name="passed" value="yes">通过 Pass</button> <button name="passed" value="no">不通过 Fail</button></form>`,
      );
    },
  });

  return () => ({
    alipayAppId: APP_ID,
    alipayPrivateKey: merchant.privateKey.export({ type: 'pkcs1', format: 'pem' }).toString(),
    alipayPublicKey: own.publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
    alipayUrl: world.url,
  });
};
