import { createHash, createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { queryOf, randomSecret, textOf, unlessFailing, type Simulator, type Values } from './world';

const ALGORITHM = 'ACS3-HMAC-SHA256';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const encode = (text: string) =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

function isSigned(request: FastifyRequest, keyId: string, secret: string): boolean {
  const { headers } = request;
  const names = /SignedHeaders=([^,]+)/.exec(headers.authorization ?? '')?.[1] ?? '';
  const canonical = [
    'POST',
    '/',
    Object.keys(queryOf(request))
      .sort()
      .map((name) => `${encode(name)}=${encode(queryOf(request)[name] ?? '')}`)
      .join('&'),
    names
      .split(';')
      .map((name) => `${name}:${String(headers[name]).trim()}\n`)
      .join(''),
    names,
    sha256(textOf(request)),
  ].join('\n');
  const signature = createHmac('sha256', secret)
    .update(`${ALGORITHM}\n${sha256(canonical)}`)
    .digest('hex');
  return (
    headers.authorization === `${ALGORITHM} Credential=${keyId},SignedHeaders=${names},Signature=${signature}`
  );
}

export const aliyun: Simulator = (app, world) => {
  const account = {
    aliyunKeyId: 'simulated-key',
    aliyunKeySecret: randomSecret(),
    aliyunSignName: '演示',
    aliyunTemplate: 'SMS_0',
  };

  app.post('/', { preHandler: unlessFailing(world, 'aliyun') }, (request, reply) => {
    if (
      !isSigned(request, account.aliyunKeyId, account.aliyunKeySecret) ||
      request.headers['x-acs-action'] !== 'SendSms'
    ) {
      return reply.code(400).send({ Code: 'SignatureDoesNotMatch', Message: 'The signature is wrong' });
    }
    const { PhoneNumbers: to = '', SignName, TemplateCode, TemplateParam = '{}' } = queryOf(request);
    if (SignName !== account.aliyunSignName || TemplateCode !== account.aliyunTemplate)
      return { Code: 'isv.SMS_TEMPLATE_ILLEGAL' };
    if (world.faults.aliyun === 'refusing') return { Code: 'isv.BUSINESS_LIMIT_CONTROL' };
    const { code = '' } = JSON.parse(TemplateParam) as Values;
    world.inbox.push({ to, text: `【${SignName}】验证码 Code: ${code}` });
    return { Code: 'OK', Message: 'OK', BizId: randomSecret() };
  });

  return () => ({ ...account, aliyunEndpoint: world.url });
};
