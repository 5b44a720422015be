import type { ErrorKind } from '../../http/errors';

export const JUDICIAL_ERRORS = {
  unverified: {
    status: 403,
    code: '403701',
    zh: '申请司法服务须先完成实名认证。主账户可在“账户设置”中认证。',
    en: 'A judicial order needs a verified name. The main account can verify it in its settings.',
  },
  notYourMove: {
    status: 403,
    code: '403702',
    zh: '这一步须由其他人办理：承办事项由承办人完成，审批和复核由未参与承办的人完成。',
    en: "This step is somebody else's. Its handlers work on an order, and one who took no part approves it.",
  },
  notOffered: {
    status: 409,
    code: '409701',
    zh: '本平台未开通公证服务。可以改为制作诉讼证据册。',
    en: 'This platform does not offer notarization. You can make a court bundle instead.',
  },
  noOffice: {
    status: 409,
    code: '409702',
    zh: '本平台目前没有可受理此项服务的机构。可以改为制作诉讼证据册。',
    en: 'No office takes such orders here at present. You can make a court bundle instead.',
  },
  forbiddenMove: {
    status: 409,
    code: '409703',
    zh: '订单现为“{zh}”，不能进行此操作。请刷新后查看。',
    en: 'The order now stands at "{en}", which does not allow this. Reload to see it.',
  },
  changed: {
    status: 409,
    code: '409704',
    zh: '订单在您打开之后已被更改。请刷新并重新查看。',
    en: 'The order has changed since you opened it. Reload, and read it again.',
  },
  notVerified: {
    status: 409,
    code: '409705',
    zh: '有证据尚未核验完毕，或未通过核验。',
    en: 'Some of the evidence has not been verified yet, or failed.',
  },
  noKey: {
    status: 409,
    code: '409706',
    zh: '机构的密钥尚未设置，或其证书已过期。请联系运营者。',
    en: 'The office has no key, or its certificate has expired. Ask the operator.',
  },
  officeExists: {
    status: 409,
    code: '409707',
    zh: '本平台已有此类机构，请直接修改。',
    en: 'The platform has such an office already. Edit that one.',
  },
  noStamp: {
    status: 409,
    code: '409708',
    zh: '名称中有字库无法绘制的字，请改用手写签名。',
    en: 'The name has a character that cannot be drawn on a seal. Draw your signature instead.',
  },
  nothingToPay: {
    status: 409,
    code: '409709',
    zh: '此订单无需付费，直接提交即可。',
    en: 'This order costs nothing. Just submit it.',
  },
  revoked: {
    status: 409,
    code: '409711',
    zh: '提交申请的账户的实名认证已被撤销。请等待其重新认证，或不予办理。',
    en: 'The verification of the account that applied has been revoked. Wait for a new one, or refuse the order.',
  },
  openOrders: {
    status: 409,
    code: '409710',
    zh: '还有未结束的司法订单。请等待办结或放弃后再试。',
    en: 'Some judicial orders are still open. Wait for them or abandon them, and try again.',
  },
  unfinishedWording: {
    status: 409,
    code: '409712',
    zh: '文稿中有未填写的 {placeholder}。请先在“{name}”的模板中改正，本订单的文稿将随之更新。',
    en: 'The wording leaves {placeholder} unfilled. Correct the template "{name}", and this order will follow it.',
  },
  outsideCase: {
    status: 409,
    code: '409713',
    zh: '“{name}”属于某个案件，而此订单不在该案件中。请在案件中另行申请。',
    en: '"{name}" belongs to a case that this order is not in. Apply for it within that case.',
  },
} satisfies Record<string, ErrorKind>;
