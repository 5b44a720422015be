import type { Text } from '#rules/text';

export const DICTIONARY_TEXTS = {
  title: { zh: '品牌与设置', en: 'Branding and settings' },
  about: { zh: '保存后立即生效，无需重启。', en: 'What you save takes effect at once, with no restart.' },
  on: { zh: '已开通。', en: 'This is on.' },
  off: { zh: '未开通，还需填写：{missing}。', en: 'This is off. It still needs: {missing}.' },
  callback: { zh: '请在对方的控制台登记回调地址：', en: 'Register this return address with the provider:' },
  kept: { zh: '已保存，留空则不变', en: 'Saved. Leave it empty to keep it.' },
  turnOff: { zh: '停用并清除', en: 'Turn off and clear' },
  turnOffQuestion: {
    zh: '此页的设置和密钥将被清除。只靠它登录的用户将无法登录。',
    en: 'These settings and secrets will be cleared. Anyone who signs in only this way will be shut out.',
  },
} satisfies Record<string, Text>;
