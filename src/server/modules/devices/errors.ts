import type { ErrorKind } from '../../http/errors';

export const DEVICE_ERRORS = {
  badSignature: {
    status: 401,
    code: '401701',
    zh: '设备的签名不正确。',
    en: "The device's signature is wrong.",
  },
  wrongClock: {
    status: 401,
    code: '401702',
    zh: '设备的时钟与服务器相差超过五分钟。服务器时间为 {time}。',
    en: "The device's clock is more than five minutes off. The server's says {time}.",
  },
  replayed: {
    status: 401,
    code: '401703',
    zh: '这个请求已经发送过。请用新的随机数重新签名。',
    en: 'This request has been sent before. Sign it again with a new nonce.',
  },
  unbound: {
    status: 403,
    code: '403701',
    zh: '此设备未绑定，或其账户已停用。请先绑定。',
    en: 'This device is not bound, or its account is disabled. Bind it first.',
  },
  wrongDigest: {
    status: 400,
    code: '400701',
    zh: '收到的文件与签名中的摘要不符，未保存。',
    en: 'The file that arrived does not match the signed digest, and was not kept.',
  },
  paidAlready: {
    status: 409,
    code: '409703',
    zh: '只有未付费的记录可以这样删除。',
    en: 'Only an unpaid recording can be deleted this way.',
  },
} satisfies Record<string, ErrorKind>;
