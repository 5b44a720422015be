import type { ErrorKind } from '../../http/errors';

export const DELIVERY_ERRORS = {
  wrongCode: {
    status: 403,
    code: '403302',
    zh: '提取码不正确。',
    en: 'That extraction code is wrong.',
  },
  notObserved: {
    status: 409,
    code: '409340',
    zh: '这份证据不是由平台的浏览器取得的，平台无法说明其取证过程。',
    en: "The platform's browser did not obtain this evidence, so the platform cannot state how it was made.",
  },
  noSuchEdition: {
    status: 404,
    code: '404303',
    zh: '证书没有这一版。',
    en: 'The certificate has no such edition.',
  },
  noShare: {
    status: 404,
    code: '404307',
    zh: '此分享不存在、已过期或已被撤销。',
    en: 'This share does not exist, has expired or has been revoked.',
  },
} satisfies Record<string, ErrorKind>;
