import type { ErrorKind } from '../../http/errors';

export const IDENTITY_ERRORS = {
  ownApplication: {
    status: 403,
    code: '403501',
    zh: '还有其他运营者时，不能审核自己的实名认证。请由另一位运营者审核。',
    en: 'You cannot approve your own application while there is another operator. Ask them.',
  },
  noFaceCheck: {
    status: 404,
    code: '404501',
    zh: '没有进行中的人脸核验，请重新发起。',
    en: 'No face check is open. Start a new one.',
  },
  underReview: {
    status: 409,
    code: '409501',
    zh: '已有一份申请在等待审核。如需修改，请先撤回。',
    en: 'An application is waiting for review. Withdraw it first to change it.',
  },
  decided: {
    status: 409,
    code: '409502',
    zh: '这份申请的状态已改变，请刷新后查看。',
    en: 'This application has moved on. Reload to see where it stands.',
  },
  alreadyVerified: {
    status: 409,
    code: '409503',
    zh: '此账户已通过实名认证，只能再申请企业认证。',
    en: 'This account is verified already, and can apply again only as an enterprise.',
  },
} satisfies Record<string, ErrorKind>;
