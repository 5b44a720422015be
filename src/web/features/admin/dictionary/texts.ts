import type { DictionaryGroup } from '#generated/types';
import type { Text } from '#rules/text';

export const DICTIONARY_TEXTS = {
  title: { zh: '品牌与设置', en: 'Branding and settings' },
  about: { zh: '保存后立即生效，无需重启。', en: 'What you save takes effect at once, with no restart.' },
  on: { zh: '已开通。', en: 'This is on.' },
  off: { zh: '未开通，还需填写：{missing}。', en: 'This is off. It still needs: {missing}.' },
  callback: { zh: '请在对方的控制台登记回调地址：', en: 'Register this return address with the provider:' },
  kept: { zh: '已保存，留空则不变', en: 'Saved. Leave it empty to keep it.' },
  turnOff: { zh: '停用并清除', en: 'Turn off and clear' },
  turnOffAbout: { zh: '此页的设置将全部清除。{zh}', en: 'All these settings will be cleared. {en}' },
  clear: { zh: '清除“{zh}”', en: 'Clear "{en}"' },
  clearAbout: {
    zh: '已保存的值将被清除，其他设置不变。',
    en: 'The saved value will be cleared. The other settings stay.',
  },
} satisfies Record<string, Text>;

const SHUT_OUT = {
  zh: '只靠它登录的用户将无法登录。',
  en: 'Anyone who signs in only this way will be shut out.',
};

/** What turning a provider off means for users. */
export const WHEN_OFF: Partial<Record<DictionaryGroup, Text>> = {
  sms: {
    zh: '验证码将只显示在服务器的控制台上，不再发到手机。',
    en: "Codes will appear on the server's console, and reach no phone.",
  },
  wechat: SHUT_OUT,
  oidc: SHUT_OUT,
  bridge: SHUT_OUT,
  alipay: {
    zh: '人脸核验以及支付宝的充值和退款将停止。',
    en: 'Face checks, and recharges and refunds by Alipay, will stop.',
  },
  wechatPay: { zh: '微信支付的充值和退款将停止。', en: 'Recharges and refunds by WeChat Pay will stop.' },
  bank: { zh: '将不能再通过银行转账充值。', en: 'Recharges by bank transfer will stop.' },
  search: {
    zh: '监测将只查看用户指定的网站。',
    en: 'Monitors will look only at the sites that their users name.',
  },
  mail: {
    zh: '消息不再通过邮件发送，仍可在站内查看。',
    en: 'Messages will no longer go out by e-mail, and can still be read here.',
  },
};
