import type { Text } from './text';

export const ROLE_TEXTS = {
  holder: { zh: '账户持有人', en: 'Account holder' },
  subAccount: { zh: '子账户', en: 'Sub-account' },
  enforcer: { zh: '执法人员', en: 'Enforcement officer' },
  notary: { zh: '公证员', en: 'Notary' },
  appraiser: { zh: '鉴定人', en: 'Appraiser' },
  operator: { zh: '运营者', en: 'Operator' },
} satisfies Record<string, Text>;

export const WAY_TEXTS = {
  password: { zh: '密码', en: 'Password' },
  sms: { zh: '短信验证码', en: 'SMS code' },
  qr: { zh: '扫码', en: 'QR code' },
  wechat: { zh: '微信', en: 'WeChat' },
  oidc: { zh: 'OpenID Connect', en: 'OpenID Connect' },
  bridge: { zh: '宿主网站', en: 'Host site' },
} satisfies Record<string, Text>;
