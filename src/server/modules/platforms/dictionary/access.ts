import type { Text } from '#rules/text';
import type { Entry, EntryGroups } from './entry';
import { YUAN } from './formats';

const flag = (fallback: boolean, label: Text, help?: Text): Entry => ({
  kind: 'boolean',
  fallback: String(fallback),
  label,
  help,
});

const FOR_ORDERS = {
  zh: '适用于公证、鉴定、盖章和购买公证。还须设置该支付方式。',
  en: 'For all four judicial services. The provider must be set up too.',
};

export const ACCESS = {
  access: {
    registrationOpen: flag(
      true,
      { zh: '开放注册', en: 'Anyone may register' },
      {
        zh: '关闭后，账户由运营者创建，或来自宿主网站。',
        en: 'Otherwise accounts come from the operator or from the host site.',
      },
    ),
    smsSignIn: flag(true, { zh: '允许短信验证码登录', en: 'Allow sign-in by SMS code' }),
    qrSignIn: flag(true, { zh: '允许扫码登录', en: 'Allow sign-in by QR code' }),
    faceCheck: flag(true, {
      zh: '支付宝开通后提供人脸核验',
      en: "Offer Alipay's face check, once Alipay is set up",
    }),
    NotarizationService: flag(
      true,
      { zh: '提供公证和购买公证', en: 'Offer notarization and notarized purchases' },
      {
        zh: '关闭后不再受理新申请，已付费的订单继续办理。',
        en: 'Without it no application is taken. Paid orders go on.',
      },
    ),
    searchEngines: flag(
      true,
      { zh: '允许搜索引擎收录网站', en: 'Let search engines index the website' },
      { zh: '账户页面和分享链接始终不被收录。', en: 'Accounts and shared evidence are never indexed.' },
    ),
    verificationRequired: flag(false, {
      zh: '实名认证后才能取证',
      en: 'Only verified holders may preserve evidence',
    }),
  },
  payment: {
    alipay: flag(
      false,
      { zh: '支付宝充值', en: 'Recharge by Alipay' },
      { zh: '还须设置支付宝及其商户号。', en: 'Alipay must be set up too, with its seller id.' },
    ),
    wechat: flag(
      false,
      { zh: '微信支付充值', en: 'Recharge by WeChat Pay' },
      { zh: '还须设置微信支付。', en: 'WeChat Pay must be set up too.' },
    ),
    notaryAlipay: flag(false, { zh: '公证订单可用支付宝', en: 'Alipay for notarization orders' }, FOR_ORDERS),
    notaryWechat: flag(
      false,
      { zh: '公证订单可用微信支付', en: 'WeChat Pay for notarization orders' },
      FOR_ORDERS,
    ),
    invitationReward: {
      label: { zh: '邀请奖励（元）', en: 'Invitation reward, in yuan' },
      help: {
        zh: '好友通过实名认证后，计入邀请人的余额。',
        en: "Credited to the inviter once the friend's name is verified.",
      },
      fallback: '0.00',
      format: YUAN,
    },
  },
} satisfies EntryGroups;
