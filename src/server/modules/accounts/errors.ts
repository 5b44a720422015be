import type { ErrorKind } from '../../http/errors';

export const ACCOUNT_ERRORS = {
  wrongPassword: {
    status: 401,
    code: '401101',
    zh: '登录名或密码不正确。',
    en: 'The login name or password is wrong.',
  },
  noSuchAccount: {
    status: 404,
    code: '404101',
    zh: '没有登录名为“{name}”的账户。',
    en: 'No account has the login name "{name}".',
  },
  nameTaken: {
    status: 409,
    code: '409101',
    zh: '登录名“{name}”已被使用。',
    en: 'The login name "{name}" is taken.',
  },
} satisfies Record<string, ErrorKind>;
